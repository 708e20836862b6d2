//! The fox, and its jump.

use chapter01::fill_rect;
use platform::{Canvas, Rect};

use crate::GROUND;

pub const LEFT: f32 = 60.0;
pub const MIDDLE: f32 = 80.0;
const DEATH_LINE: f32 = 234.0;
const FUR: u32 = 0xe8_4a_1f;
const TAIL: u32 = 0xff_f0_e6;

pub struct Fox {
    feet: f32,
    speed: f32,
}

impl Fox {
    pub const START: Fox = Fox {
        feet: GROUND,
        speed: 0.0,
    };

    pub fn rect(&self) -> Rect {
        Rect::new(LEFT, self.feet - 24.0, 40.0, 24.0)
    }

    pub fn jump(&mut self) -> bool {
        let grounded = self.feet == GROUND;
        if grounded {
            self.speed = -11.0;
        }
        grounded
    }

    pub fn fall(&mut self, over_water: bool) {
        self.speed += 0.75;
        self.feet += self.speed;
        if self.feet > GROUND && !over_water {
            self.feet = GROUND;
            self.speed = 0.0;
        }
    }

    pub fn drown(&mut self) -> bool {
        let past = self.feet > DEATH_LINE;
        if past {
            self.feet = DEATH_LINE;
        }
        past
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (x, y) = self.rect().position().to_pixel();
        fill_rect(canvas, x + 6, y + 6, 26, 12, FUR);
        fill_rect(canvas, x + 28, y, 12, 10, FUR);
        fill_rect(canvas, x + 8, y + 18, 4, 6, FUR);
        fill_rect(canvas, x + 26, y + 18, 4, 6, FUR);
        fill_rect(canvas, x, y + 4, 6, 6, TAIL);
    }
}
