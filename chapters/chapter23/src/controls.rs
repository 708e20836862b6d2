//! What the player asks of the hero.

use platform::{Key, Tick};

/// One tick's wishes. They may come from keys, a test or a bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// -1 for left, 1 for right, and 0 for neither.
    pub way: f32,
    /// Whether the jump's key went down on this tick.
    pub jump_pressed: bool,
    /// Whether it is down.
    pub jump_held: bool,
}

impl Controls {
    /// No key at all.
    pub const NONE: Controls = Controls {
        way: 0.0,
        jump_pressed: false,
        jump_held: false,
    };

    /// Reads Left, Right and Space. Opposite arrows cancel.
    pub fn read(tick: &Tick) -> Controls {
        let held = |key| if tick.is_held(key) { 1.0 } else { 0.0 };
        Controls {
            way: held(Key::Right) - held(Key::Left),
            jump_pressed: tick.went_down(Key::Space),
            jump_held: tick.is_held(Key::Space),
        }
    }
}
