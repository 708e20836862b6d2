//! The picture stops where the map does.

use platform::Vec2;

// ANCHOR: keep_in_map
/// The nearest place to `top_left` from which a `picture` shows only the map,
/// whose size is `world`. A map that is too narrow for that goes in the middle
/// of the picture, and one that is too low goes at its bottom.
pub fn keep_in_map(top_left: Vec2, picture: Vec2, world: Vec2) -> Vec2 {
    let spare = world - picture;
    let x = if spare.x < 0.0 {
        spare.x / 2.0
    } else {
        top_left.x.clamp(0.0, spare.x)
    };
    // The bottom edge has the last word, so it wins when the map is too low.
    let y = top_left.y.max(0.0).min(spare.y);
    Vec2::new(x, y)
}
// ANCHOR_END: keep_in_map
