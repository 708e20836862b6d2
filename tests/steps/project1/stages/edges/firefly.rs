//! The thing to catch.

use chapter01::{CREAM, GOLD, INK, ORANGE, fill_rect};
use chapter02::{Keyframe, ease_in_out, sample};
use platform::{Canvas, Rect, Vec2};

use crate::disc::draw_disc;

/// Its box, in pixels.
const SIZE: Vec2 = Vec2::new(48.0, 48.0);
/// Where its top left corner starts.
const START: Vec2 = Vec2::new(156.0, 200.0);
/// The least and the most that its top left corner may be.
const LEAST: Vec2 = Vec2::new(0.0, 80.0);
const MOST: Vec2 = Vec2::new(312.0, 512.0);

/// A firefly that flies diagonally.
pub struct Firefly {
    /// The top left corner of its box.
    position: Vec2,
    /// 1 or -1 on each axis.
    heading: Vec2,
    /// In pixels a tick, on each axis.
    speed: f32,
}

impl Firefly {
    /// A firefly at its start.
    pub fn new() -> Firefly {
        Firefly {
            position: START,
            heading: Vec2::new(1.0, 1.0),
            speed: 2.0,
        }
    }

    /// Its box.
    pub fn rect(&self) -> Rect {
        Rect::at(self.position, SIZE)
    }

    /// One tick of flight.
    pub fn fly(&mut self) {
        self.position += self.heading * self.speed;
        if self.position.x < LEAST.x || self.position.x > MOST.x {
            self.position.x = self.position.x.clamp(LEAST.x, MOST.x);
            self.heading.x = -self.heading.x;
        }
        if self.position.y < LEAST.y || self.position.y > MOST.y {
            self.position.y = self.position.y.clamp(LEAST.y, MOST.y);
            self.heading.y = -self.heading.y;
        }
    }

    /// Draws it in its box. Its light and its wings keep time by how far across it is.
    pub fn draw(&self, canvas: &mut Canvas) {
        let pulse = [
            Keyframe::new(0.0, 24.0),
            Keyframe::new(52.0, 18.0),
            Keyframe::new(104.0, 24.0),
        ];
        let glow = sample(&pulse, (self.position.x + 52.0) % 104.0, ease_in_out) as i32;
        let (x, y) = self.rect().centre().to_pixel();
        draw_disc(canvas, x, y, glow, 5, GOLD);
        draw_disc(canvas, x, y, glow - 6, 2, GOLD);

        let wings = y - 10 + x / 8 % 2 * 4;
        fill_rect(canvas, x - 17, wings, 34, 6, CREAM);
        fill_rect(canvas, x - 13, wings + 6, 26, 2, CREAM);
        draw_disc(canvas, x, y + 6, 10, 1, GOLD); // lamp
        draw_disc(canvas, x, y + 7, 6, 1, CREAM);
        fill_rect(canvas, x - 6, y - 9, 12, 9, 0x8a_45_3a); // body
        fill_rect(canvas, x - 6, y - 17, 12, 8, ORANGE); // head
        for side in [-3, 3] {
            fill_rect(canvas, x + side - 1, y - 15, 2, 3, INK); // eye
            fill_rect(canvas, x + side * 2 - 1, y - 21, 2, 4, ORANGE); // feeler
        }
    }
}
