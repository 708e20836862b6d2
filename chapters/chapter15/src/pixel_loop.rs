//! The plain test: look at each pixel of the shared area.

use crate::{Mask, shared_area};

// ANCHOR: pixels_overlap
/// Is any pixel solid in both masks, with `b` at (`dx`, `dy`) from `a`?
pub fn pixels_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    for y in area.top..area.bottom {
        for x in area.left..area.right {
            if a.is_solid(x, y) && b.is_solid(x - dx, y - dy) {
                return true;
            }
        }
    }
    false
}
// ANCHOR_END: pixels_overlap
