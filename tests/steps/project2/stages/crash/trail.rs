//! All the obstacles of a run.

use std::ops::RangeInclusive;

use chapter10::{Generator, Timer};
use chapter11::Pool;
use chapter12::overlaps;
use platform::Rect;
use rand::{RngExt, SeedableRng};

use crate::obstacle::{Kind, Obstacle};

/// The tick on which the first obstacle enters.
const FIRST_WAIT: u32 = 60;
/// The ticks from one obstacle to the next.
const WAITS: RangeInclusive<u32> = 45..=65;
const KINDS: [Kind; 3] = [Kind::Stump, Kind::Crow, Kind::River];

/// The obstacles in play, and what decides the next.
pub struct Trail {
    /// Oldest first, which is also from left to right.
    pub obstacles: Vec<Obstacle>,
    /// How many have been made from nothing.
    pub created: u32,
    pool: Pool<Obstacle>,
    timer: Timer,
    generator: Generator,
}

impl Trail {
    /// The trail for a seed, before the first obstacle is due.
    pub fn new(seed: u64) -> Trail {
        Trail {
            obstacles: Vec::new(),
            created: 0,
            pool: Pool::empty(),
            timer: Timer::new(FIRST_WAIT),
            generator: Generator::seed_from_u64(seed),
        }
    }

    /// One tick: move, then remove, then add.
    pub fn advance(&mut self, pace: f32) {
        for obstacle in &mut self.obstacles {
            obstacle.x -= pace;
        }
        // They are far apart, so only the oldest can have left.
        if self
            .obstacles
            .first()
            .is_some_and(|oldest| oldest.rect().right() <= 0.0)
        {
            self.pool.put(self.obstacles.remove(0));
        }
        if self.timer.tick() {
            self.add();
            self.timer = Timer::new(self.generator.random_range(WAITS));
        }
    }

    fn add(&mut self) {
        let kind = KINDS[self.generator.random_range(0..KINDS.len())];
        let mut obstacle = self.pool.take(|| {
            self.created += 1;
            Obstacle::new(kind)
        });
        obstacle.reset(kind);
        self.obstacles.push(obstacle);
    }

    /// The kind of the stump or crow that the box `fox` overlaps, if there is one.
    pub fn hit_by(&self, fox: Rect) -> Option<Kind> {
        for obstacle in &self.obstacles {
            if obstacle.kind != Kind::River && overlaps(fox, obstacle.rect()) {
                return Some(obstacle.kind);
            }
        }
        None
    }
}
