//! An object that lives as long as the scene does.

use chapter01::{BIRD_SIZE, BIRD_START};
use chapter02::{Keyframe, ease_in_out, sample};
use chapter05::{Wings, draw_image};
use platform::{Canvas, Rect, Report, Result, Vec2};

use crate::GameObject;

// ANCHOR: hoverer
/// How far the bird sinks below its start, over 80 ticks.
const DIP: [Keyframe; 3] = [
    Keyframe::new(0.0, 0.0),
    Keyframe::new(40.0, 12.0),
    Keyframe::new(80.0, 0.0),
];

/// A bird that beats its wings on the spot.
pub struct Hoverer {
    wings: Wings,
    age: u32,
}
// ANCHOR_END: hoverer

impl Hoverer {
    pub fn new() -> Result<Hoverer> {
        Ok(Hoverer {
            wings: Wings::load()?,
            age: 0,
        })
    }
}

// ANCHOR: object
impl GameObject for Hoverer {
    fn position(&self) -> Vec2 {
        BIRD_START + Vec2::new(0.0, sample(&DIP, (self.age % 80) as f32, ease_in_out))
    }

    fn update(&mut self) {
        self.age += 1;
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (x, y) = at.to_pixel();
        draw_image(canvas, self.wings.at(self.age), x, y);
    }

    fn inspect(&self, report: &mut Report, at: Vec2) {
        report.rect("bird", Rect::at(at, BIRD_SIZE));
    }
}
// ANCHOR_END: object
