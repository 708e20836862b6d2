//! What the player moves.

use chapter20::Steering;
use platform::{Canvas, Rect, Tick, Vec2};

use crate::art::{Art, draw_at};
use crate::rink::{LEFT, RIGHT};

const START: Rect = Rect::new(280.0, 330.0, 80.0, 12.0);
/// In pixels a tick.
const SPEED: f32 = 8.0;
/// Its width after a star, and how many ticks that lasts.
const WIDE: f32 = 120.0;
const WIDE_TICKS: u32 = 360;

pub struct Paddle {
    pub rect: Rect,
    steering: Steering,
    wide_ticks_left: u32,
}

impl Paddle {
    pub fn new() -> Paddle {
        Paddle {
            rect: START,
            steering: Steering::new(SPEED),
            wide_ticks_left: 0,
        }
    }

    /// One tick.
    pub fn steer(&mut self, tick: &Tick) {
        // Level with the pointer, so that all of the move is sideways.
        let level = tick.pointer().map_or(0.0, |pointer| pointer.y);
        let middle = Vec2::new(self.rect.centre().x, level);
        let middle = middle + self.steering.next_move(tick, middle);

        let width = if self.wide_ticks_left > 0 {
            WIDE
        } else {
            START.width
        };
        self.wide_ticks_left = self.wide_ticks_left.saturating_sub(1);
        self.rect.width = width;
        self.rect.x = (middle.x - width / 2.0).clamp(LEFT, RIGHT - width);
    }

    /// Makes it wide from the next tick on.
    pub fn widen(&mut self) {
        self.wide_ticks_left = WIDE_TICKS;
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let is_wide = self.rect.width == WIDE;
        let image = if is_wide {
            &art.wide_paddle
        } else {
            &art.paddle
        };
        draw_at(canvas, image, self.rect);
    }
}
