//! The paddle.

use chapter20::Steering;
use platform::{Rect, Tick};

enum Width {
    Normal,
    Wide { ticks_left: u32 },
}

pub struct Paddle {
    pub rect: Rect,
    width: Width,
    steering: Steering,
}

impl Paddle {
    pub fn new() -> Paddle {
        Paddle {
            rect: Rect::new(280.0, 330.0, 80.0, 12.0),
            width: Width::Normal,
            steering: Steering::new(8.0),
        }
    }

    pub fn widen(&mut self) {
        self.width = Width::Wide { ticks_left: 360 };
    }

    pub fn advance(&mut self, tick: &Tick) {
        let (width, next) = match self.width {
            Width::Normal | Width::Wide { ticks_left: 0 } => (80.0, Width::Normal),
            Width::Wide { ticks_left } => (
                120.0,
                Width::Wide {
                    ticks_left: ticks_left - 1,
                },
            ),
        };
        self.width = next;
        let centre = self.rect.centre();
        let step = self.steering.next_move(tick, centre).x;
        self.rect.width = width;
        self.rect.x = (centre.x - width / 2.0 + step).clamp(16.0, 624.0 - width);
    }

    pub fn lean(&self, ball: Rect) -> f32 {
        let offset = ball.centre().x - self.rect.centre().x;
        (offset / (self.rect.width / 2.0)).clamp(-1.0, 1.0)
    }
}
