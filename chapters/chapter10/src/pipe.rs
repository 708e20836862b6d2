//! One half of a pair.

use chapter05::draw_image;
use chapter06::GameObject;
use chapter09::Node;
use platform::{Canvas, Image, Rect, Report, Vec2};

// ANCHOR: pipe
/// A pipe's box, in pixels.
pub const PIPE_SIZE: Vec2 = Vec2::new(48.0, 420.0);

/// A pipe. It owns its picture, which makes it costly to create.
#[derive(Debug)]
pub struct Pipe {
    /// Its top left corner, counted from its pair's position.
    pub position: Vec2,
    /// Its picture.
    pub image: Image,
}
// ANCHOR_END: pipe

impl Pipe {
    /// Its box, counted from its pair's position.
    pub fn local_box(&self) -> Rect {
        Rect::at(self.position, PIPE_SIZE)
    }
}

impl GameObject for Pipe {
    fn position(&self) -> Vec2 {
        self.position
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (x, y) = at.to_pixel();
        draw_image(canvas, &self.image, x, y);
    }

    fn inspect(&self, report: &mut Report, at: Vec2) {
        report.rect("pipe", Rect::at(at, PIPE_SIZE));
    }
}

impl Node for Pipe {}
