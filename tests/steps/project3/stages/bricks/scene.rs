//! The whole game: its state, its tick, its picture and its report.

use chapter05::draw_image;
use chapter12::Events;
use chapter20::Ball;
use platform::{Canvas, Game, Key, Report, Result, Setup, Tick, Vec2};

use crate::art::{Art, draw_at};
use crate::ball::{aim, resting_on};
use crate::event::Event;
use crate::hud::draw_score;
use crate::paddle::Paddle;
use crate::rink::{Rink, row_of};

/// The ball's speed at first, in pixels a tick.
const FIRST_SPEED: f32 = 5.0;
const SERVE_LEAN: f32 = 0.5;

/// A game of Icebreaker.
pub struct Scene {
    art: Art,
    paddle: Paddle,
    /// It rests on the paddle for as long as it has no velocity.
    ball: Ball,
    rink: Rink,
    score: u32,
    /// The bricks broken since the ball last left the paddle.
    streak: u32,
    events: Events<Event>,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        let paddle = Paddle::new();
        Ok(Scene {
            art: Art::load()?,
            ball: resting_on(paddle.rect),
            paddle,
            rink: Rink::new(),
            score: 0,
            streak: 0,
            events: Events::empty(),
        })
    }

    fn play(&mut self, tick: &Tick) {
        self.paddle.steer(tick);
        let paddle = self.paddle.rect;

        if self.ball.velocity == Vec2::ZERO {
            self.ball = resting_on(paddle);
            if tick.input().pressed {
                let lean = if tick.is_held(Key::Left) {
                    -SERVE_LEAN
                } else {
                    SERVE_LEAN
                };
                self.launch(lean, Event::Served);
            }
        }
        self.rink.fly(&mut self.ball, &mut self.events);
        self.count_bricks();
    }

    /// Sends the ball up from the paddle.
    fn launch(&mut self, lean: f32, event: Event) {
        self.ball.velocity = aim(lean, FIRST_SPEED);
        self.events.send(event);
    }

    fn count_bricks(&mut self) {
        for &event in self.events.read() {
            if let Event::Broke(_) = event {
                self.streak += 1;
                self.score += self.streak;
            }
        }
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        self.play(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let art = &self.art;
        draw_image(canvas, &art.night, 0, 0);
        for &brick in self.rink.bricks() {
            draw_at(canvas, &art.bricks[row_of(brick)], brick);
        }
        self.paddle.draw(canvas, art);
        draw_at(canvas, &art.ball, self.ball.rect);
        draw_score(canvas, self.score, self.streak);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("paddle", self.paddle.rect);
        report.rect("ball", self.ball.rect);
        for &brick in self.rink.bricks() {
            report.rect("brick", brick);
        }
        report.value("velocity_x", self.ball.velocity.x);
        report.value("velocity_y", self.ball.velocity.y);
        report.value("score", self.score);
        for event in self.events.read() {
            report.event(event.name());
        }
    }
}
