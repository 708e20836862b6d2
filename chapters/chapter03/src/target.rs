//! Input lasts one frame, so the game must remember what it asked for.

use chapter01::{BIRD_SIZE, BIRD_START};
use platform::{Input, Vec2};

// ANCHOR: choose_target
/// Where the top left corner of the bird should go, after this frame's input.
///
/// A click puts the bird's centre on the clicked point, a key calls the bird
/// back to its start, and no input leaves the `current` target as it is.
pub fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    match input.click {
        Some(point) => point - BIRD_SIZE / 2.0,
        None if input.pressed => BIRD_START,
        None => current,
    }
}
// ANCHOR_END: choose_target
