//! A child that knows nothing of where its parent is.

use chapter01::BIRD_SIZE;
use chapter05::{Transform, draw_transformed};
use chapter06::GameObject;
use platform::{Canvas, Image, Rect, Report, Vec2};

use crate::Node;

// ANCHOR: orbit
/// A chick's size against the bird's.
const SCALE: f32 = 0.5;
/// How far from its parent a chick circles, in pixels.
const ORBIT: f32 = 44.0;
/// How fast it circles, in radians a tick.
const TURN: f32 = 0.05;
/// How long it stays, in ticks: about one lap.
const LIFE_TICKS: u32 = 125;
// ANCHOR_END: orbit

/// A small bird that circles its parent's origin.
#[derive(Debug)]
pub struct Chick {
    image: Image,
    age: u32,
}

impl Chick {
    pub fn new(image: Image) -> Chick {
        Chick { image, age: 0 }
    }
}

impl GameObject for Chick {
    // ANCHOR: position
    fn position(&self) -> Vec2 {
        let (sin, cos) = (self.age as f32 * TURN).sin_cos();
        Vec2::new(-cos, sin) * ORBIT - BIRD_SIZE * SCALE / 2.0
    }
    // ANCHOR_END: position

    fn update(&mut self) {
        self.age += 1;
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let transform = Transform {
            anchor: Vec2::ZERO,
            position: at,
            scale: SCALE,
            angle: 0.0,
        };
        draw_transformed(canvas, &self.image, transform);
    }

    fn inspect(&self, report: &mut Report, at: Vec2) {
        report.rect("chick", Rect::at(at, BIRD_SIZE * SCALE));
    }

    fn is_finished(&self) -> bool {
        self.age >= LIFE_TICKS
    }
}

impl Node for Chick {}
