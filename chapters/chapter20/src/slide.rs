//! A box that meets a wall, and goes on along it.

use platform::{Rect, Vec2};

use crate::{advance, dot};

// ANCHOR: move_and_slide
/// Where `rect` ends up, if it tries to move by `by` among still solids.
pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    if let Some(hit) = advance(&mut rect, by, solids) {
        let rest = by * (1.0 - hit.time);
        let along = rest - hit.normal * dot(rest, hit.normal);
        // This goes along one axis, so a second hit leaves nothing to slide.
        advance(&mut rect, along, solids);
    }
    rect
}
// ANCHOR_END: move_and_slide
