//! The obstacles in play, and the spares.

use chapter10::{Generator, Timer};
use chapter11::Pool;
use chapter12::overlaps;
use platform::Rect;
use rand::{RngExt, SeedableRng};

use crate::fox;
use crate::obstacle::{Kind, Obstacle};

pub struct Trail {
    pub in_play: Vec<Obstacle>,
    pub created: u32,
    pool: Pool<Obstacle>,
    timer: Timer,
    generator: Generator,
}

impl Trail {
    pub fn new(seed: u64) -> Trail {
        Trail {
            in_play: Vec::new(),
            created: 0,
            pool: Pool::empty(),
            timer: Timer::new(60),
            generator: Generator::seed_from_u64(seed),
        }
    }

    pub fn advance(&mut self, pace: f32) {
        for obstacle in &mut self.in_play {
            obstacle.x -= pace;
        }
        self.retire();
        if self.timer.tick() {
            self.enter();
        }
    }

    fn retire(&mut self) {
        while self
            .in_play
            .first()
            .is_some_and(|o| o.rect().right() <= 0.0)
        {
            self.pool.put(self.in_play.remove(0));
        }
    }

    fn enter(&mut self) {
        let kind = Kind::ALL[self.generator.random_range(0..3)];
        self.timer = Timer::new(self.generator.random_range(45..=65));
        let mut obstacle = self.pool.take(|| {
            self.created += 1;
            Obstacle::new(kind)
        });
        obstacle.kind = kind;
        obstacle.x = 480.0;
        obstacle.passed = false;
        self.in_play.push(obstacle);
    }

    pub fn water_at(&self, x: f32) -> bool {
        let mut rivers = self.in_play.iter().filter(|o| o.kind == Kind::River);
        rivers.any(|o| o.x < x && x < o.rect().right())
    }

    pub fn crash(&self, fox: Rect) -> Option<Kind> {
        let mut solid = self.in_play.iter().filter(|o| o.kind != Kind::River);
        solid.find(|o| overlaps(fox, o.rect())).map(|o| o.kind)
    }

    pub fn point(&mut self) -> bool {
        for obstacle in &mut self.in_play {
            if !obstacle.passed && obstacle.rect().right() <= fox::LEFT {
                obstacle.passed = true;
                return true;
            }
        }
        false
    }
}
