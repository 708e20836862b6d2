//! The endless list of gaps that a seed stands for.

use rand::SeedableRng;

use crate::{Gap, Generator, Timer};

// ANCHOR: course
/// The time from one pair to the next, in ticks.
const PAIR_TICKS: u32 = 60;

/// Says when a pair is due, and where its gap is.
#[derive(Debug)]
pub struct Course {
    timer: Timer,
    /// Nothing else draws from this, so nothing else can move the pipes.
    generator: Generator,
}

impl Course {
    /// The course for a seed.
    pub fn new(seed: u64) -> Course {
        Course {
            timer: Timer::new(PAIR_TICKS),
            generator: Generator::seed_from_u64(seed),
        }
    }

    /// Counts one tick, and gives the next gap if a pair is due.
    pub fn tick(&mut self) -> Option<Gap> {
        if self.timer.tick() {
            Some(Gap::random(&mut self.generator))
        } else {
            None
        }
    }
}
// ANCHOR_END: course
