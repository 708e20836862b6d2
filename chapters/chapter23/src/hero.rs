//! A body that runs and jumps where the player says.

use platform::Rect;

use crate::{Body, Controls, JumpTiming, Terrain, Tuning, gravity, launch_speed, run_speed};

/// A platformer's hero, of any size. It has no look of its own.
#[derive(Debug)]
pub struct Hero {
    /// Where it is, how fast it goes, and what it has met.
    pub body: Body,
    /// -1 for left, and 1 for right.
    pub facing: f32,
    tuning: Tuning,
    timing: JumpTiming,
    /// Whether it is rising in a jump that letting go would still cut short.
    can_cut: bool,
}

impl Hero {
    /// A hero at rest in `rect`, facing right.
    pub fn new(rect: Rect, tuning: Tuning) -> Hero {
        Hero {
            body: Body::at_rest(rect),
            facing: 1.0,
            tuning,
            timing: JumpTiming::new(tuning.grace_ticks, tuning.memory_ticks),
            can_cut: false,
        }
    }

    /// Its numbers.
    pub fn tuning(&self) -> Tuning {
        self.tuning
    }

    /// Gives it other numbers, in the middle of play.
    pub fn retune(&mut self, tuning: Tuning) {
        let old = std::mem::replace(&mut self.tuning, tuning);
        if (old.grace_ticks, old.memory_ticks) != (tuning.grace_ticks, tuning.memory_ticks) {
            self.timing = JumpTiming::new(tuning.grace_ticks, tuning.memory_ticks);
        }
    }

    // ANCHOR: steer
    /// The first half of a tick: turns the controls into a velocity. Says
    /// whether a jump began.
    pub fn steer(&mut self, controls: Controls) -> bool {
        let velocity = &mut self.body.velocity;
        velocity.x = run_speed(velocity.x, controls.way, &self.tuning);
        if controls.way != 0.0 {
            self.facing = controls.way;
        }

        self.can_cut &= velocity.y < 0.0;
        if self.can_cut && !controls.jump_held {
            velocity.y *= 1.0 - self.tuning.tap_cut;
            self.can_cut = false;
        }

        let standing = self.body.met.floor;
        let jumps = self.timing.should_jump(standing, controls.jump_pressed);
        if jumps {
            self.launch();
        }
        jumps
    }
    // ANCHOR_END: steer

    /// Begins a jump now, wherever it is. That uses up any grace, and any
    /// remembered press.
    pub fn jump(&mut self) {
        self.timing = JumpTiming::new(self.tuning.grace_ticks, self.tuning.memory_ticks);
        self.body.met.floor = false;
        self.launch();
    }

    fn launch(&mut self) {
        let tuning = self.tuning;
        self.body.velocity.y = -launch_speed(tuning.jump_height, tuning.ticks_to_top.max(1));
        self.can_cut = true;
    }

    // ANCHOR: advance
    /// The second half of a tick: gravity, and then the move.
    pub fn advance(&mut self, terrain: &Terrain) {
        let tuning = self.tuning;
        let pull = gravity(tuning.jump_height, tuning.ticks_to_top.max(1));
        self.body.velocity.y = (self.body.velocity.y + pull).min(tuning.top_fall_speed);
        self.body.advance(terrain);
    }
    // ANCHOR_END: advance
}
