//! The shortest way out of an overlap.

use chapter12::overlaps;
use platform::{Rect, Vec2};

// ANCHOR: push_out
/// The shortest move that takes `a` out of `b`, and leaves their edges
/// touching. `None` if they do not overlap.
pub fn push_out(a: Rect, b: Rect) -> Option<Vec2> {
    if !overlaps(a, b) {
        return None;
    }
    let left = Vec2::new(b.x - a.right(), 0.0);
    let right = Vec2::new(b.right() - a.x, 0.0);
    let up = Vec2::new(0.0, b.y - a.bottom());
    let down = Vec2::new(0.0, b.bottom() - a.y);
    [up, down, left, right]
        .into_iter()
        .min_by(|one, other| one.length().total_cmp(&other.length()))
}
// ANCHOR_END: push_out
