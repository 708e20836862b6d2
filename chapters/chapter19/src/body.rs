//! The bird, as each collision test needs to see it.

use chapter01::BIRD_SIZE;
use chapter12::overlaps;
use chapter15::Placed;
use chapter17::Pose;
use platform::{Rect, Vec2};

// ANCHOR: body
/// The bird on one tick.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    /// Its upright box, before this tick's move.
    pub before: Rect,
    /// Its upright box now.
    pub now: Rect,
    /// Its tilted picture's solid pixels.
    pub pixels: Placed<'a>,
    /// A box round all of those pixels. They can stick out of `now`.
    pub bounds: Rect,
}

impl<'a> Body<'a> {
    /// Does the bird share a solid pixel with a thing that has these `bounds`?
    pub fn hits(self, bounds: Rect, pixels: Placed) -> bool {
        overlaps(self.bounds, bounds) && self.pixels.hits(pixels)
    }
    // ANCHOR_END: body

    /// A bird that has moved from `before` to `now`, where it has this `pose`.
    pub(crate) fn new(before: Rect, now: Rect, pose: &'a Pose) -> Body<'a> {
        // However it tilts, it is no wider than its diagonal. Drawing rounds its
        // place, so allow a pixel more on each side.
        let side = BIRD_SIZE.length() + 2.0;
        let size = Vec2::new(side, side);
        Body {
            before,
            now,
            pixels: pose.placed(now.centre()),
            bounds: Rect::at(now.centre() - size / 2.0, size),
        }
    }
}
