//! The opening between two pipes, chosen at random.

// ANCHOR: gap
use std::ops::RangeInclusive;

use rand::RngExt;

/// A source of random numbers. For one seed, this one gives the same numbers on
/// every system; `StdRng` and `SmallRng` make no such promise.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// Where a gap's top edge may be, in pixels.
const TOPS: RangeInclusive<i32> = 150..=270;
/// How high a gap may be, in pixels.
const HEIGHTS: RangeInclusive<i32> = 140..=180;

/// The opening that the bird must fly through.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    /// The y of its top edge.
    pub top: f32,
    /// From its top edge to its bottom edge, in pixels.
    pub height: f32,
}
// ANCHOR_END: gap

impl Gap {
    // ANCHOR: random
    /// Draws two whole numbers: first the top, then the height.
    pub fn random(generator: &mut Generator) -> Gap {
        let top = generator.random_range(TOPS);
        let height = generator.random_range(HEIGHTS);
        Gap {
            top: top as f32,
            height: height as f32,
        }
    }
    // ANCHOR_END: random
}
