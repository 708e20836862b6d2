//! Where a thing is in the world, and where that is in the picture.

use platform::{Rect, Vec2};

// ANCHOR: to_screen
/// The pixel of the picture that shows `point`, when the world's `top_left` is
/// in the picture's top left corner.
pub fn to_screen(point: Vec2, top_left: Vec2) -> (i32, i32) {
    (point - top_left).to_pixel()
}
// ANCHOR_END: to_screen

// ANCHOR: middle_pixel
/// `point`, rounded down to whole pixels.
pub fn whole(point: Vec2) -> Vec2 {
    Vec2::new(point.x.floor(), point.y.floor())
}

/// The middle of a box as it is drawn. It moves when the box's picture does.
pub fn middle_pixel(rect: Rect) -> Vec2 {
    whole(rect.position()) + whole(rect.size() / 2.0)
}
// ANCHOR_END: middle_pixel
