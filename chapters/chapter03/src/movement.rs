//! One step along a straight line.

use platform::Vec2;

// ANCHOR: move_towards
/// The point `step` pixels from `position` on the way to `target`, or `target`
/// itself if it is no further away than that. `step` is more than 0.
pub fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    let distance = way.length();
    if distance <= step {
        target
    } else {
        position + way / distance * step
    }
}
// ANCHOR_END: move_towards
