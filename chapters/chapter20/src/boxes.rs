//! Two ways to make a box from a box.

use platform::{Rect, Vec2};

/// The same box, somewhere else.
pub fn moved(rect: Rect, by: Vec2) -> Rect {
    Rect::at(rect.position() + by, rect.size())
}

/// The box with `margin` pixels added on every side.
pub fn grown(rect: Rect, margin: f32) -> Rect {
    let margin = Vec2::new(margin, margin);
    Rect::at(rect.position() - margin, rect.size() + margin * 2.0)
}
