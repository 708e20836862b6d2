//! A thing to pick up.

use chapter05::draw_image;
use chapter06::GameObject;
use chapter09::Node;
use platform::{Canvas, Image, Rect, Report, Vec2};

// ANCHOR: item
/// What all items of one sort have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind {
    /// The label of its shape, in the overlay and the trace.
    pub label: &'static str,
    /// The name of its pickup in the trace.
    pub event: &'static str,
    /// Its box, in pixels.
    pub size: Vec2,
    /// How far it moves left on each tick, in pixels.
    pub speed: f32,
}

/// One item.
#[derive(Debug)]
pub struct Item {
    /// What it is.
    pub kind: Kind,
    /// The top left corner of its box, in the world.
    pub position: Vec2,
    /// Its picture.
    pub image: Image,
}
// ANCHOR_END: item

impl Item {
    /// Its box, in the world.
    pub fn rect(&self) -> Rect {
        Rect::at(self.position, self.kind.size)
    }
}

impl GameObject for Item {
    fn position(&self) -> Vec2 {
        self.position
    }

    fn update(&mut self) {
        self.position.x -= self.kind.speed;
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (x, y) = at.to_pixel();
        draw_image(canvas, &self.image, x, y);
    }

    fn inspect(&self, report: &mut Report, at: Vec2) {
        report.rect(self.kind.label, Rect::at(at, self.kind.size));
    }
}

impl Node for Item {}
