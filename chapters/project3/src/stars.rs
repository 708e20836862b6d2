//! The pickup that a brick may drop.

use chapter10::Generator;
use chapter12::overlaps;
use platform::{Rect, Vec2};
use rand::{RngExt, SeedableRng};

use crate::HEIGHT;

const SIZE: Vec2 = Vec2::new(16.0, 16.0);
/// In pixels a tick.
const SPEED: f32 = 2.0;

// ANCHOR: stars
pub struct Stars {
    /// There is never more than one.
    pub falling: Option<Rect>,
    generator: Generator,
}

impl Stars {
    pub fn new(seed: u64) -> Stars {
        Stars {
            falling: None,
            generator: Generator::seed_from_u64(seed),
        }
    }

    /// Gives a broken brick its chance to drop a star.
    pub fn maybe_drop(&mut self, brick: Rect) {
        if self.falling.is_none() && self.generator.random_ratio(1, 4) {
            self.falling = Some(Rect::at(brick.centre() - SIZE / 2.0, SIZE));
        }
    }

    /// One tick. Says whether the paddle caught the star.
    pub fn fall_towards(&mut self, paddle: Rect) -> bool {
        let Some(star) = &mut self.falling else {
            return false;
        };
        star.y += SPEED;
        let is_caught = overlaps(*star, paddle);
        if is_caught || star.y > HEIGHT as f32 {
            self.falling = None;
        }
        is_caught
    }
}
// ANCHOR_END: stars
