//! The bird must pass through every gap, so that is where items wait.

use chapter02::lerp;
use chapter10::{Gap, Generator, PIPE_SIZE};
use platform::{Vec2, WIDTH};
use rand::{RngExt, SeedableRng};

/// The least room between an item and a pipe, in pixels.
const MARGIN: f32 = 16.0;

// ANCHOR: place_in_gap
/// The top left corner for an item of `size` in the gap of a pair that has just
/// entered, centred between the pair's left and right edges.
///
/// With `share` 0 the item's top is `MARGIN` below the upper pipe. With `share`
/// 1 its bottom is `MARGIN` above the lower pipe. Other shares lie evenly between.
pub fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let x = WIDTH as f32 + (PIPE_SIZE.x - size.x) / 2.0;
    let highest = gap.top + MARGIN;
    let lowest = gap.top + gap.height - MARGIN - size.y;
    Vec2::new(x, lerp(highest, lowest, share))
}
// ANCHOR_END: place_in_gap

// ANCHOR: placer
/// Chooses places for items, with a generator of its own.
#[derive(Debug)]
pub struct Placer {
    generator: Generator,
}

impl Placer {
    /// The placer for a run's seed.
    pub fn new(seed: u64) -> Placer {
        // With the seed as it is, the items would copy the pipes' numbers.
        Placer {
            generator: Generator::seed_from_u64(!seed),
        }
    }

    /// A random place in `gap`, on whole pixels.
    pub fn place(&mut self, gap: Gap, size: Vec2) -> Vec2 {
        let share = self.generator.random_range(0..=16) as f32 / 16.0;
        let place = place_in_gap(gap, size, share);
        Vec2::new(place.x.floor(), place.y.floor())
    }
}
// ANCHOR_END: placer
