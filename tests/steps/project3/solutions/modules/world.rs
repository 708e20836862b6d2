//! The rules.

use chapter12::{Events, overlaps};
use chapter20::Ball;
use platform::{Key, Rect, Tick, Vec2};

use crate::bricks;
use crate::event::Event;
use crate::paddle::Paddle;
use crate::star::Star;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Resting,
    Flying,
}

pub struct World {
    pub paddle: Paddle,
    pub ball: Ball,
    pub bricks: Vec<Rect>,
    pub star: Star,
    pub score: u32,
    pub lives: u32,
    pub events: Events<Event>,
    motion: Motion,
    streak: u32,
}

impl World {
    pub fn new(seed: u64) -> World {
        World {
            paddle: Paddle::new(),
            ball: Ball {
                rect: Rect::new(315.0, 319.0, 10.0, 10.0),
                velocity: Vec2::ZERO,
            },
            bricks: bricks::all(),
            star: Star::new(seed),
            score: 0,
            lives: 3,
            events: Events::empty(),
            motion: Motion::Resting,
            streak: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.bricks.is_empty()
    }

    pub fn play(&mut self, tick: &Tick) {
        self.paddle.advance(tick);
        if self.star.fall(self.paddle.rect) {
            self.paddle.widen();
            self.events.send(Event::Caught);
        }
        if self.motion == Motion::Resting {
            self.rest();
            if tick.input().pressed {
                self.launch(if tick.is_held(Key::Left) { -0.5 } else { 0.5 });
                self.events.send(Event::Served);
            }
        }
        if self.motion == Motion::Flying {
            self.fly();
        }
        if self.ball.velocity.y > 0.0 && overlaps(self.ball.rect, self.paddle.rect) {
            self.launch(self.paddle.lean(self.ball.rect));
            self.events.send(Event::Returned);
        }
        if self.ball.rect.y > 360.0 {
            self.lives -= 1;
            self.rest();
            self.events.send(Event::Lost);
            if self.lives == 0 {
                self.events.send(Event::Died);
            }
        }
        if self.bricks.is_empty() {
            self.events.send(Event::Won);
        }
    }

    fn rest(&mut self) {
        self.motion = Motion::Resting;
        self.ball.velocity = Vec2::ZERO;
        self.ball.rect.x = self.paddle.rect.centre().x - 5.0;
        self.ball.rect.y = 319.0;
    }

    fn launch(&mut self, lean: f32) {
        let speed = 5 + (bricks::COUNT - self.bricks.len()) / 15;
        let way = Vec2::new(1.5 * lean, -1.0);
        self.ball.velocity = way / way.length() * speed as f32;
        self.motion = Motion::Flying;
        self.streak = 0;
    }

    fn fly(&mut self) {
        let mut solids = bricks::walls().to_vec();
        solids.extend(&self.bricks);
        let mut hits = Vec::new();
        self.ball.fly(&solids, |hit| hits.push(hit.solid));
        for index in hits {
            if index < 3 {
                self.events.send(Event::Bounced);
                continue;
            }
            let brick = solids[index];
            self.bricks.retain(|&other| other != brick);
            self.streak += 1;
            self.score += self.streak;
            self.star.maybe_drop(brick);
            self.events.send(Event::Broke(brick));
        }
    }
}
