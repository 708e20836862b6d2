//! A frame may run no tick or several, but a press must reach exactly one.

use platform::Input;

// ANCHOR: held_input
/// Input that has arrived and that no tick has used yet.
#[derive(Debug, Default)]
pub struct HeldInput {
    waiting: Input,
}
// ANCHOR_END: held_input

impl HeldInput {
    // ANCHOR: hold_and_take
    /// Keeps `input` if it is a press. A newer press replaces an older one.
    pub fn hold(&mut self, input: &Input) {
        if input.pressed {
            self.waiting = *input;
        }
    }

    /// Hands over the waiting input, and leaves nothing waiting.
    pub fn take(&mut self) -> Input {
        let input = self.waiting;
        self.waiting = Input::NONE;
        input
    }
    // ANCHOR_END: hold_and_take
}
