//! The hero of this game: its size, its clips, its dust and its tumble.

use chapter12::Events;
use platform::{Canvas, Rect, Vec2};

use crate::art::{looping, still};
use crate::marks::Marks;
use crate::{Animator, Clip, Controls, Event, Hero, Pose, Sprites, Terrain, Tuning, pose_of};

/// The chick's hitbox, which is smaller than it looks.
pub const CHICK_SIZE: Vec2 = Vec2::new(10.0, 14.0);

const HURT: Clip = still(13);
const CHEER: Clip = looping(14, 2, 12);
/// A landing at this speed, in pixels a tick, raises dust.
const THUMP: f32 = 2.5;
/// A hurt chick is thrown up at this speed, and falls by this gravity.
const TOSS: f32 = 3.5;
const TOSS_GRAVITY: f32 = 0.25;

fn clip_of(pose: Pose) -> Clip {
    match pose {
        Pose::Stand => looping(0, 2, 30),
        Pose::Run => looping(2, 6, 4),
        Pose::Rise => still(8),
        Pose::Top => still(9),
        Pose::Fall => looping(10, 2, 4),
        Pose::Skid => still(12),
    }
}

#[derive(Debug)]
pub struct Chick {
    pub hero: Hero,
    pub animator: Animator,
    pose: Pose,
}

impl Chick {
    pub fn new(rect: Rect, tuning: Tuning) -> Chick {
        Chick {
            hero: Hero::new(rect, tuning),
            animator: Animator::new(clip_of(Pose::Stand)),
            pose: Pose::Stand,
        }
    }

    pub fn rect(&self) -> Rect {
        self.hero.body.rect
    }

    /// One tick of play.
    pub fn tick(
        &mut self,
        controls: Controls,
        terrain: &Terrain,
        marks: &mut Marks,
        events: &mut Events<Event>,
    ) {
        if self.hero.steer(controls) {
            events.send(Event::Jumped);
            marks.puff(self.rect(), -0.15 * self.hero.body.velocity.x);
        }
        let fall = self.hero.body.velocity.y;
        self.hero.advance(terrain);

        let body = self.hero.body;
        if body.met.floor && fall > 0.0 {
            events.send(Event::Landed);
            if fall >= THUMP {
                marks.puff(body.rect, -0.6);
                marks.puff(body.rect, 0.6);
            }
        }
        let pose = pose_of(&body, controls.way);
        match (self.pose, pose) {
            (Pose::Stand, Pose::Run) => marks.puff(body.rect, -0.4 * controls.way),
            (Pose::Run, Pose::Skid) => marks.puff(body.rect, -0.8 * controls.way),
            _ => {}
        }
        self.pose = pose;
        self.animator.advance(clip_of(pose));
    }

    /// One tick at the goal: it comes to rest, and then cheers.
    pub fn cheer(&mut self, terrain: &Terrain) {
        self.hero.body.velocity.y = self.hero.body.velocity.y.max(0.0);
        self.hero.body.velocity.x *= 0.8;
        self.hero.advance(terrain);
        let stands = self.hero.body.met.floor;
        let clip = if stands { CHEER } else { clip_of(Pose::Fall) };
        self.animator.advance(clip);
    }

    pub fn hurt(&mut self) {
        self.hero.body.velocity = Vec2::new(0.0, -TOSS);
        self.hero.body.met.floor = false;
        self.animator.advance(HURT);
    }

    /// One tick of being hurt, on which nothing is in its way.
    pub fn tumble(&mut self) {
        let body = &mut self.hero.body;
        body.velocity.y += TOSS_GRAVITY;
        body.rect.y += body.velocity.y;
    }

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites, top_left: Vec2) {
        let frame = self.animator.frame();
        sprites.draw(canvas, frame, self.rect(), self.hero.facing, top_left);
    }
}
