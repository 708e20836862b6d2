//! The player's bird.

use chapter01::{BIRD_SIZE, BIRD_START};
use chapter05::{Wings, draw_image};
use chapter06::GameObject;
use platform::{Canvas, Rect, Report, Result, Vec2};

// ANCHOR: bird
/// A bird that falls unless it flaps.
#[derive(Debug)]
pub struct Bird {
    /// The top left corner of its box.
    pub position: Vec2,
    /// In pixels a tick. Positive is down.
    pub speed: f32,
    /// What each tick adds to the speed.
    pub gravity: f32,
    /// The speed that a flap gives. Negative is up.
    pub flap_speed: f32,
    /// The ticks it has flown, which time its wing beat.
    pub age: u32,
    /// Its pictures.
    pub wings: Wings,
}
// ANCHOR_END: bird

impl Bird {
    // ANCHOR: new
    /// A bird at its start, at rest.
    pub fn new() -> Result<Bird> {
        Ok(Bird {
            position: BIRD_START,
            speed: 0.0,
            gravity: 0.25,
            flap_speed: -5.0,
            age: 0,
            wings: Wings::load()?,
        })
    }
    // ANCHOR_END: new

    // ANCHOR: fall
    /// One tick under gravity: first the speed changes, then the position.
    pub fn fall(&mut self) {
        self.speed += self.gravity;
        self.position.y += self.speed;
    }
    // ANCHOR_END: fall

    // ANCHOR: flap
    /// Starts upwards, at the same speed however fast the bird was going.
    pub fn flap(&mut self) {
        self.speed = self.flap_speed;
    }
    // ANCHOR_END: flap

    // ANCHOR: ceiling
    /// Stops a bird whose top has gone above the top of the screen.
    pub fn stop_at_ceiling(&mut self) {
        if self.position.y < 0.0 {
            self.position.y = 0.0;
            self.speed = 0.0;
        }
    }
    // ANCHOR_END: ceiling

    /// Its box.
    pub fn rect(&self) -> Rect {
        Rect::at(self.position, BIRD_SIZE)
    }
}

impl GameObject for Bird {
    fn position(&self) -> Vec2 {
        self.position
    }

    // ANCHOR: update
    fn update(&mut self) {
        self.fall();
        self.stop_at_ceiling();
        self.age += 1;
    }
    // ANCHOR_END: update

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (x, y) = at.to_pixel();
        draw_image(canvas, self.wings.at(self.age), x, y);
    }

    fn inspect(&self, report: &mut Report, at: Vec2) {
        report.rect("bird", Rect::at(at, BIRD_SIZE));
    }
}
