//! One thing in the way.

use chapter01::fill_rect;
use platform::{Canvas, Rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Stump,
    Crow,
    River,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Stump, Kind::Crow, Kind::River];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Stump => "stump",
            Kind::Crow => "crow",
            Kind::River => "river",
        }
    }
}

pub struct Obstacle {
    pub kind: Kind,
    pub x: f32,
    pub passed: bool,
}

impl Obstacle {
    pub fn new(kind: Kind) -> Obstacle {
        Obstacle {
            kind,
            x: 480.0,
            passed: false,
        }
    }

    pub fn rect(&self) -> Rect {
        match self.kind {
            Kind::Stump => Rect::new(self.x, 198.0, 20.0, 24.0),
            Kind::Crow => Rect::new(self.x, 174.0, 30.0, 16.0),
            Kind::River => Rect::new(self.x, 222.0, 80.0, 48.0),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let colour = match self.kind {
            Kind::Stump => 0x5a_32_14,
            Kind::Crow => 0x14_10_1e,
            Kind::River => 0x2a_7f_d4,
        };
        let rect = self.rect();
        let (x, y) = rect.position().to_pixel();
        fill_rect(canvas, x, y, rect.width as i32, rect.height as i32, colour);
    }
}
