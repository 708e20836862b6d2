//! The hero: its numbers, its moves and its frames.

use chapter12::Events;
use chapter22::Tile;
use chapter23::{Animator, Clip, Controls, Hero, Pose, Terrain, Tuning};
use chapter23::{Sprites, pose_of, standing_in};
use platform::{Canvas, Key, Rect, Tick, Vec2};

use crate::dash::Dash;
use crate::event::Event;

// ANCHOR: tuning
const SIZE: Vec2 = Vec2::new(10.0, 14.0);
/// Quicker than the chick, with a lower jump: long gaps are the dash's work.
const TUNING: Tuning = Tuning {
    top_speed: 2.25,
    ticks_to_speed_up: 10,
    ticks_to_stop: 5,
    jump_height: 40.0,
    ticks_to_top: 17,
    top_fall_speed: 5.5,
    tap_cut: 0.6,
    grace_ticks: 5,
    memory_ticks: 6,
};
// ANCHOR_END: tuning

const fn clip(first: usize, frames: usize, ticks_each: usize) -> Clip {
    Clip {
        first,
        frames,
        ticks_each,
        loops: true,
    }
}

const STAND: Clip = clip(0, 2, 30);
const DASH: Clip = clip(4, 1, 1);
pub const HURT: Clip = clip(13, 1, 1);
pub const CHEER: Clip = clip(14, 2, 10);

pub struct Robot {
    pub hero: Hero,
    pub dash: Dash,
    pub animator: Animator,
}

impl Robot {
    pub fn new(start: Tile) -> Robot {
        Robot {
            hero: Hero::new(standing_in(start, SIZE), TUNING),
            dash: Dash::READY,
            animator: Animator::new(STAND),
        }
    }

    pub fn rect(&self) -> Rect {
        self.hero.body.rect
    }

    // ANCHOR: tick
    pub fn tick(&mut self, tick: &Tick, terrain: &Terrain, events: &mut Events<Event>) {
        let controls = Controls::read(tick);
        if self.hero.steer(controls) {
            events.send(Event::Jumped);
        }
        if tick.went_down(Key::X) && self.dash.start(self.hero.facing) {
            events.send(Event::Dashed);
        }
        if let Some(speed) = self.dash.advance() {
            // The body's own move has no gravity, and still stops at a wall.
            self.hero.body.velocity = Vec2::new(speed, 0.0);
            self.hero.body.advance(terrain);
            self.animator.advance(DASH);
            return;
        }
        self.hero.advance(terrain);
        if self.hero.body.met.floor {
            self.dash.recharge();
        }
        let pose = pose_of(&self.hero.body, controls.way);
        self.animator.advance(clip_of(pose));
    }
    // ANCHOR_END: tick

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites, top_left: Vec2) {
        let (frame, facing) = (self.animator.frame(), self.hero.facing);
        sprites.draw(canvas, frame, self.rect(), facing, top_left);
    }
}

fn clip_of(pose: Pose) -> Clip {
    match pose {
        Pose::Stand => STAND,
        Pose::Run => clip(2, 6, 4),
        Pose::Rise => clip(8, 1, 1),
        Pose::Top => clip(9, 1, 1),
        Pose::Fall => clip(10, 2, 5),
        Pose::Skid => clip(12, 1, 1),
    }
}
