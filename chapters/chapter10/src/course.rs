//! The endless list of gaps that a seed stands for.

use std::fmt;

use rand::SeedableRng;

use crate::{Gap, Generator, Timer};

// ANCHOR: course
/// The time from one pair to the next, in ticks.
const PAIR_TICKS: u32 = 60;

/// Says when a pair is due, and where its gap is.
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

impl fmt::Debug for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Course")
            .field("generator", &self.generator)
            .finish_non_exhaustive()
    }
}
