//! The first way to die: the ground is a line that the bird may not pass.

use chapter01::GROUND_TOP;
use chapter08::Bird;

// ANCHOR: line
/// The y of the top of the ground.
pub const DEATH_LINE: f32 = GROUND_TOP as f32;
// ANCHOR_END: line

// ANCHOR: land
/// Stops a bird whose bottom has passed `line`, standing on that line, and says
/// whether it had to.
pub fn land(bird: &mut Bird, line: f32) -> bool {
    // The position is the bird's top, but its bottom is what lands.
    let lowest_top = line - bird.rect().height;
    if bird.position.y <= lowest_top {
        return false;
    }
    bird.position.y = lowest_top;
    bird.speed = 0.0;
    true
}
// ANCHOR_END: land
