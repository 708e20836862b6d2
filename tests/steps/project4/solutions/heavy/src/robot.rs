//! The hero: chapter 23's, with a wind-up, hit points and knock-back.

use chapter12::Events;
use chapter22::Tile;
use chapter23::{
    Animator, Clip, Controls, Hero, Pose, Sprites, Terrain, Tuning, pose_of, standing_in,
};
use platform::{Canvas, Rect, Vec2};

use crate::art::{looping, still};
use crate::event::{Cause, Event};

const SIZE: Vec2 = Vec2::new(30.0, 42.0);
const TUNING: Tuning = Tuning {
    top_speed: 2.5,
    ticks_to_speed_up: 45,
    ticks_to_stop: 32,
    jump_height: 56.0,
    ticks_to_top: 20,
    top_fall_speed: 10.0,
    tap_cut: 0.5,
    grace_ticks: 0,
    memory_ticks: 0,
};
/// From the press to the jump. Leaving the ground meanwhile loses the jump.
const WIND_UP_TICKS: u32 = 8;
/// A landing at this speed or more is a quake. A tap's is slower.
const QUAKE_SPEED: f32 = 4.5;
const HIT_POINTS: u32 = 3;
const KNOCK_BACK: Vec2 = Vec2::new(3.0, -3.5);
/// After a hit: for how long the keys do nothing, and nothing more can hurt.
const REEL_TICKS: u32 = 24;
const SAFE_TICKS: u32 = 60;

const STAND: Clip = looping(0, 2, 40);
const HURT: Clip = still(13);
const CHEER: Clip = looping(14, 2, 14);

pub struct Robot {
    hero: Hero,
    animator: Animator,
    hit_points: u32,
    wind_up_left: u32,
    reel_left: u32,
    safe_left: u32,
}

impl Robot {
    pub fn new(start: Tile) -> Robot {
        Robot {
            hero: Hero::new(standing_in(start, SIZE), TUNING),
            animator: Animator::new(STAND),
            hit_points: HIT_POINTS,
            wind_up_left: 0,
            reel_left: 0,
            safe_left: 0,
        }
    }

    pub fn rect(&self) -> Rect {
        self.hero.body.rect
    }

    pub fn hit_points(&self) -> u32 {
        self.hit_points
    }

    /// One tick of moving. Says whether it ended in a quake.
    pub fn advance(
        &mut self,
        keys: Controls,
        terrain: &Terrain,
        events: &mut Events<Event>,
    ) -> bool {
        self.safe_left = self.safe_left.saturating_sub(1);
        self.reel_left = self.reel_left.saturating_sub(1);
        let mut controls = if self.reel_left > 0 {
            Controls::NONE
        } else {
            keys
        };
        controls.jump_pressed = self.wind_up(controls.jump_pressed);
        if self.hero.steer(controls) {
            events.send(Event::Jumped);
        }
        let falling = self.hero.body.velocity.y;
        self.hero.advance(terrain);
        self.animator.advance(self.clip(controls.way));
        self.hero.body.met.floor && falling >= QUAKE_SPEED
    }

    /// Says whether a wind-up ends on this tick.
    fn wind_up(&mut self, pressed: bool) -> bool {
        if !self.hero.body.met.floor {
            self.wind_up_left = 0;
        } else if self.wind_up_left > 0 {
            self.wind_up_left -= 1;
            return self.wind_up_left == 0;
        } else if pressed {
            self.wind_up_left = WIND_UP_TICKS;
        }
        false
    }

    /// Takes a hit point, and throws the robot away from `danger`.
    pub fn hurt(&mut self, danger: Rect, cause: Cause, events: &mut Events<Event>) {
        if self.safe_left > 0 {
            return;
        }
        let away = (self.rect().centre().x - danger.centre().x).signum();
        self.hero.body.velocity = Vec2::new(away * KNOCK_BACK.x, KNOCK_BACK.y);
        self.hit_points -= 1;
        self.wind_up_left = 0;
        self.reel_left = REEL_TICKS;
        self.safe_left = SAFE_TICKS;
        self.animator.advance(HURT);
        events.send(match self.hit_points {
            0 => Event::Died(cause),
            _ => Event::Hurt,
        });
    }

    pub fn fall_out(&mut self, events: &mut Events<Event>) {
        self.hit_points = 0;
        events.send(Event::Died(Cause::Pit));
    }

    pub fn cheer(&mut self) {
        self.safe_left = 0;
        self.animator.advance(CHEER);
    }

    fn clip(&self, way: f32) -> Clip {
        match pose_of(&self.hero.body, way) {
            _ if self.reel_left > 0 => HURT,
            _ if self.wind_up_left > 0 => still(12),
            Pose::Stand => STAND,
            Pose::Run => looping(2, 6, 7),
            Pose::Skid => still(12),
            Pose::Rise => still(8),
            Pose::Top => still(9),
            Pose::Fall => looping(10, 2, 6),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites, top_left: Vec2) {
        let blinks = self.hit_points > 0 && self.safe_left % 8 >= 6;
        if !blinks {
            sprites.draw(
                canvas,
                self.animator.frame(),
                self.rect(),
                self.hero.facing,
                top_left,
            );
        }
    }
}
