//! The whole game: its state, its tick, its picture and its report.

use chapter05::draw_image;
use chapter12::{Events, overlaps};
use chapter20::Ball;
use platform::{Canvas, Game, Key, Report, Result, Setup, Tick, Vec2};

use crate::HEIGHT;
use crate::art::{Art, draw_at};
use crate::ball::{aim, lean, resting_on};
use crate::effects::Effects;
use crate::event::Event;
use crate::hud::{draw_best, draw_ending, draw_lives, draw_new_best, draw_score};
use crate::paddle::Paddle;
use crate::rink::{Rink, row_of};
use crate::stars::Stars;

/// The ball's speed at first, in pixels a tick.
const FIRST_SPEED: f32 = 5.0;
/// The broken bricks that add 1 to it.
const BRICKS_TO_SPEED_UP: usize = 15;
const SERVE_LEAN: f32 = 0.5;
const LIVES: u32 = 3;
/// For this long after the end, a press is taken to be an accident.
const GUARD_TICKS: u32 = 60;

// ANCHOR: state
/// A game of Icebreaker.
pub struct Scene {
    art: Art,
    paddle: Paddle,
    /// It rests on the paddle for as long as it has no velocity.
    ball: Ball,
    rink: Rink,
    stars: Stars,
    score: u32,
    /// The bricks broken since the ball last left the paddle.
    streak: u32,
    lives: u32,
    events: Events<Event>,
    effects: Effects,
    best: u32,
    ticks_since_end: u32,
    wants_restart: bool,
}
// ANCHOR_END: state

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        let paddle = Paddle::new();
        Ok(Scene {
            art: Art::load()?,
            ball: resting_on(paddle.rect),
            paddle,
            rink: Rink::new(),
            stars: Stars::new(setup.seed),
            score: 0,
            streak: 0,
            lives: LIVES,
            events: Events::empty(),
            effects: Effects::new(setup.seed),
            best: setup.best,
            ticks_since_end: 0,
            wants_restart: false,
        })
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.rink.bricks().is_empty()
    }

    // ANCHOR: play
    /// One tick of a game that is not over.
    fn play(&mut self, tick: &Tick) {
        self.paddle.steer(tick);
        let paddle = self.paddle.rect;
        if self.stars.fall_towards(paddle) {
            self.paddle.widen();
            self.events.send(Event::Caught);
        }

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

        if self.ball.velocity.y > 0.0 && overlaps(self.ball.rect, paddle) {
            self.launch(lean(self.ball.rect, paddle), Event::Returned);
        }
        self.judge();
    }
    // ANCHOR_END: play

    // ANCHOR: parts
    /// Sends the ball up from the paddle.
    fn launch(&mut self, lean: f32, event: Event) {
        let speed = FIRST_SPEED + (self.rink.broken() / BRICKS_TO_SPEED_UP) as f32;
        self.ball.velocity = aim(lean, speed);
        self.streak = 0;
        self.events.send(event);
    }

    fn count_bricks(&mut self) {
        for &event in self.events.read() {
            if let Event::Broke(brick) = event {
                self.streak += 1;
                self.score += self.streak;
                self.stars.maybe_drop(brick);
            }
        }
    }

    fn judge(&mut self) {
        if self.ball.rect.y > HEIGHT as f32 {
            self.lives -= 1;
            self.ball = resting_on(self.paddle.rect);
            self.events.send(Event::Lost);
        }
        if self.lives == 0 {
            self.events.send(Event::Died);
        }
        if self.rink.bricks().is_empty() {
            self.events.send(Event::Won);
        }
    }
    // ANCHOR_END: parts
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        if self.is_over() {
            self.ticks_since_end += 1;
            self.wants_restart = tick.input().pressed && self.ticks_since_end > GUARD_TICKS;
        } else {
            self.play(tick);
        }
        self.effects
            .listen(self.events.read(), self.paddle.rect, self.streak);
        self.effects.mixer.fill(tick.sound());
    }

    fn wants_restart(&self) -> bool {
        self.wants_restart
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        let art = &self.art;
        draw_image(canvas, &art.night, 0, 0);
        for &brick in self.rink.bricks() {
            draw_at(canvas, &art.bricks[row_of(brick)], brick);
        }
        self.paddle.draw(canvas, art);
        self.effects.draw(canvas);
        if let Some(star) = self.stars.falling {
            draw_at(canvas, &art.star, star);
        }
        if self.lives > 0 {
            draw_at(canvas, &art.ball, self.ball.rect);
        }
        draw_lives(canvas, &art.ball, self.lives);
        draw_score(canvas, self.score, self.streak);
        draw_best(canvas, self.best);
        if self.is_over() {
            draw_ending(canvas, self.lives);
            if self.score > self.best {
                draw_new_best(canvas);
            }
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("paddle", self.paddle.rect);
        report.rect("ball", self.ball.rect);
        for &brick in self.rink.bricks() {
            report.rect("brick", brick);
        }
        if let Some(star) = self.stars.falling {
            report.rect("star", star);
        }
        report.value("velocity_x", self.ball.velocity.x);
        report.value("velocity_y", self.ball.velocity.y);
        report.value("score", self.score);
        report.value("lives", self.lives);
        for event in self.events.read() {
            report.event(event.name());
        }
        if self.rink.bricks().is_empty() {
            report.over("You won");
        }
    }
}
