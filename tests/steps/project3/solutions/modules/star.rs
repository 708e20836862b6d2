//! The pickup.

use chapter10::Generator;
use chapter12::overlaps;
use platform::{Rect, Vec2};
use rand::{RngExt, SeedableRng};

pub struct Star {
    pub falling: Option<Rect>,
    generator: Generator,
}

impl Star {
    pub fn new(seed: u64) -> Star {
        Star {
            falling: None,
            generator: Generator::seed_from_u64(seed),
        }
    }

    pub fn maybe_drop(&mut self, brick: Rect) {
        if self.falling.is_none() && self.generator.random_range(0..4) == 0 {
            let size = Vec2::new(16.0, 16.0);
            self.falling = Some(Rect::at(brick.centre() - size / 2.0, size));
        }
    }

    /// Falls, and says whether it was caught.
    pub fn fall(&mut self, paddle: Rect) -> bool {
        let Some(rect) = &mut self.falling else {
            return false;
        };
        rect.y += 2.0;
        let caught = overlaps(*rect, paddle);
        if caught || rect.y > 360.0 {
            self.falling = None;
        }
        caught
    }
}
