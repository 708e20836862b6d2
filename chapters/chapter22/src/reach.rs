//! From pixels to tiles, by dividing.

use chapter21::Cells;
use platform::Rect;

use crate::TILE;

// ANCHOR: reach
/// The block of tiles that `rect` overlaps. Sharing an edge is not enough.
pub fn reach(rect: Rect) -> Cells {
    let first = |start: f32| (start / TILE).floor() as i32;
    let last = |end: f32| (end / TILE).ceil() as i32 - 1;
    Cells {
        left: first(rect.x),
        top: first(rect.y),
        right: last(rect.right()),
        bottom: last(rect.bottom()),
    }
}
// ANCHOR_END: reach
