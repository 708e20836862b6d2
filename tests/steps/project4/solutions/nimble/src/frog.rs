//! How the frog runs, jumps, jumps again, and kicks off walls.

use chapter23::{Body, Controls, Terrain, Tuning, gravity, launch_speed, move_x, run_speed};
use platform::{Rect, Vec2};

pub const SIZE: Vec2 = Vec2::new(10.0, 14.0);

const TUNING: Tuning = Tuning {
    top_speed: 4.5,
    ticks_to_speed_up: 6,
    ticks_to_stop: 4,
    jump_height: 56.0,
    ticks_to_top: 13,
    top_fall_speed: 9.0,
    tap_cut: 0.5,
    grace_ticks: 5,
    memory_ticks: 5,
};
/// The second jump's speed, as a share of the first's.
const SECOND_JUMP: f32 = 0.85;
/// A spring's, in the same way.
const SPRING: f32 = 1.6;
/// A wall this near, in pixels, is near enough to kick.
const WALL_REACH: f32 = 2.0;
/// For this long after a kick, the arrows do nothing.
const KICK_TICKS: u32 = 7;
const SLIDE_SPEED: f32 = 1.5;

/// The ways to leave the ground, or to stay off it.
#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    Ground,
    Double,
    Wall,
}

#[derive(Clone, Copy)]
pub struct Frog {
    pub body: Body,
    pub facing: f32,
    has_second_jump: bool,
    /// Whether letting go would still cut this jump short.
    can_cut: bool,
    /// Ticks left of the grace, of a remembered press, and of a kick.
    grace: u32,
    memory: u32,
    kick: u32,
}

impl Frog {
    pub fn new(rect: Rect) -> Frog {
        Frog {
            body: Body::at_rest(rect),
            facing: 1.0,
            has_second_jump: true,
            can_cut: false,
            grace: 0,
            memory: 0,
            kick: 0,
        }
    }

    /// One tick. Says which jump began on it, if any did.
    pub fn tick(&mut self, controls: Controls, terrain: &Terrain) -> Option<Jump> {
        self.count_down(controls);
        if self.kick == 0 {
            self.body.velocity.x = run_speed(self.body.velocity.x, controls.way, &TUNING);
            if controls.way != 0.0 {
                self.facing = controls.way;
            }
        }
        if self.can_cut && !controls.jump_held && self.body.velocity.y < 0.0 {
            self.body.velocity.y *= 1.0 - TUNING.tap_cut;
            self.can_cut = false;
        }
        let jump = self.try_jump(terrain);

        let slides = self.body.met.left || self.body.met.right;
        let limit = if slides {
            SLIDE_SPEED
        } else {
            TUNING.top_fall_speed
        };
        let pull = gravity(TUNING.jump_height, TUNING.ticks_to_top);
        self.body.velocity.y = (self.body.velocity.y + pull).min(limit);
        self.body.advance(terrain);
        jump
    }

    /// A spring throws it high, and gives the second jump back.
    pub fn bounce(&mut self) {
        self.launch(SPRING);
        self.body.met.floor = false;
        self.can_cut = false;
        self.has_second_jump = true;
    }

    fn count_down(&mut self, controls: Controls) {
        self.grace = self.grace.saturating_sub(1);
        self.memory = self.memory.saturating_sub(1);
        self.kick = self.kick.saturating_sub(1);
        if self.body.met.floor {
            self.grace = TUNING.grace_ticks + 1;
            self.has_second_jump = true;
        }
        if controls.jump_pressed {
            self.memory = TUNING.memory_ticks + 1;
        }
    }

    fn try_jump(&mut self, terrain: &Terrain) -> Option<Jump> {
        if self.memory == 0 {
            None
        } else if self.grace > 0 {
            self.launch(1.0);
            Some(Jump::Ground)
        } else if let Some(side) = self.wall_beside(terrain) {
            self.launch(1.0);
            self.facing = -side;
            self.body.velocity.x = -side * TUNING.top_speed;
            self.kick = KICK_TICKS;
            Some(Jump::Wall)
        } else if self.has_second_jump {
            self.launch(SECOND_JUMP);
            self.has_second_jump = false;
            Some(Jump::Double)
        } else {
            None
        }
    }

    /// -1 for a wall on the left, and 1 for one on the right.
    fn wall_beside(&self, terrain: &Terrain) -> Option<f32> {
        [self.facing, -self.facing].into_iter().find(|side| {
            let mut probe = self.body.rect;
            move_x(&mut probe, side * WALL_REACH, terrain)
        })
    }

    fn launch(&mut self, share: f32) {
        self.body.velocity.y = -share * launch_speed(TUNING.jump_height, TUNING.ticks_to_top);
        self.can_cut = true;
        self.grace = 0;
        self.memory = 0;
    }
}
