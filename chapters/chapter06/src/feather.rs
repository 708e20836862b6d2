//! An object with a short life.

use std::sync::mpsc::Sender;

use chapter01::GROUND_TOP;
use chapter05::draw_image;
use platform::{Canvas, Image, Rect, Report, Vec2};

use crate::GameObject;

// ANCHOR: feather
/// A feather's box, in pixels.
const SIZE: Vec2 = Vec2::new(12.0, 12.0);

/// A feather that drifts to the ground, and says when it is dropped.
#[derive(Debug)]
pub struct Feather {
    position: Vec2,
    /// In pixels a tick.
    velocity: Vec2,
    image: Image,
    farewell: Sender<()>,
}
// ANCHOR_END: feather

impl Feather {
    /// Makes a feather, which will send one message to `farewell` at its end.
    pub fn new(position: Vec2, velocity: Vec2, image: Image, farewell: Sender<()>) -> Feather {
        Feather {
            position,
            velocity,
            image,
            farewell,
        }
    }
}

// ANCHOR: object
impl GameObject for Feather {
    fn position(&self) -> Vec2 {
        self.position
    }

    fn update(&mut self) {
        self.position += self.velocity;
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (x, y) = at.to_pixel();
        draw_image(canvas, &self.image, x, y);
    }

    fn inspect(&self, report: &mut Report, at: Vec2) {
        report.rect("feather", Rect::at(at, SIZE));
    }

    fn is_finished(&self) -> bool {
        self.position.y + SIZE.y >= GROUND_TOP as f32
    }
}
// ANCHOR_END: object

// ANCHOR: drop
impl Drop for Feather {
    fn drop(&mut self) {
        // Sending fails only if nobody listens any more, and that is fine.
        let _ = self.farewell.send(());
    }
}
// ANCHOR_END: drop
