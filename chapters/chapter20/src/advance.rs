//! Moves a box among many solids, as far as the first that it runs into.

use platform::{Rect, Vec2};

use crate::{Contact, contact, grown, moved, push_out};

// ANCHOR: skin
/// The gap that a box keeps from a solid, in pixels: too small to see, and far
/// larger than a rounding error.
pub const SKIN: f32 = 1.0 / 256.0;

fn clear_of(rect: Rect, solid: Rect) -> Rect {
    let push = push_out(rect, grown(solid, SKIN));
    moved(rect, push.unwrap_or(Vec2::ZERO))
}
// ANCHOR_END: skin

// ANCHOR: advance
/// A contact with one of many solids.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// Which one, as an index.
    pub solid: usize,
    /// The share of the move that came before it, from 0 to 1.
    pub time: f32,
    /// Points straight out of the side that was hit, and has length 1.
    pub normal: Vec2,
    /// The moving box at that moment.
    pub at: Rect,
}

/// Moves `rect` by `by`, or until it runs into a solid, and says which.
pub fn advance(rect: &mut Rect, by: Vec2, solids: &[Rect]) -> Option<Hit> {
    let hit = first_hit(*rect, by, solids);
    *rect = hit.map_or(moved(*rect, by), |hit| hit.at);
    for &solid in solids {
        *rect = clear_of(*rect, solid);
    }
    hit
}
// ANCHOR_END: advance

// ANCHOR: first_hit
fn first_hit(rect: Rect, by: Vec2, solids: &[Rect]) -> Option<Hit> {
    // At a seam, one block's side and the next one's corner are hit at the
    // same time. The side must win, and it shares more edge with the box.
    let rank = |hit: Hit| (hit.time, -shared_edge(hit.at, solids[hit.solid]));

    let mut first: Option<Hit> = None;
    for (solid, &other) in solids.iter().enumerate() {
        if let Some(Contact { time, normal }) = contact(clear_of(rect, other), by, other) {
            let hit = Hit {
                solid,
                time,
                normal,
                at: moved(rect, by * time),
            };
            if first.is_none_or(|first| rank(hit) < rank(first)) {
                first = Some(hit);
            }
        }
    }
    first
}
// ANCHOR_END: first_hit

/// The length along which two touching boxes meet. It is 0 for two corners.
fn shared_edge(a: Rect, b: Rect) -> f32 {
    let across = a.right().min(b.right()) - a.x.max(b.x);
    let down = a.bottom().min(b.bottom()) - a.y.max(b.y);
    across.max(down)
}
