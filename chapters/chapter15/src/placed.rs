//! A mask at a place in the world.

use platform::{Report, Vec2};

use crate::{Mask, bits_overlap};

// ANCHOR: placed
/// A mask, on the very pixels where its image is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    mask: &'a Mask,
    x: i32,
    y: i32,
}
// ANCHOR_END: placed

impl<'a> Placed<'a> {
    // ANCHOR: hits
    /// Puts the top left corner of `mask` at `position`, rounded as drawing
    /// rounds it.
    pub fn new(mask: &'a Mask, position: Vec2) -> Placed<'a> {
        let (x, y) = position.to_pixel();
        Placed { mask, x, y }
    }

    /// Do the two share a solid pixel?
    pub fn hits(self, other: Placed) -> bool {
        bits_overlap(self.mask, other.mask, other.x - self.x, other.y - self.y)
    }
    // ANCHOR_END: hits

    /// Lights up, in the overlay, every pixel that the two share.
    pub fn highlight_shared(self, other: Placed, report: &mut Report) {
        for y in self.y..self.y + self.mask.height() {
            for x in self.x..self.x + self.mask.width() {
                if self.covers(x, y) && other.covers(x, y) {
                    report.highlight(x, y);
                }
            }
        }
    }

    fn covers(self, x: i32, y: i32) -> bool {
        self.mask.is_solid(x - self.x, y - self.y)
    }
}
