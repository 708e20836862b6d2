//! What the player moves.

use chapter20::Steering;
use platform::{Canvas, Rect, Tick, Vec2};

use crate::art::{Art, draw_at};
use crate::rink::{LEFT, RIGHT};

const START: Rect = Rect::new(280.0, 330.0, 80.0, 12.0);
/// In pixels a tick.
const SPEED: f32 = 8.0;

pub struct Paddle {
    pub rect: Rect,
    steering: Steering,
}

impl Paddle {
    pub fn new() -> Paddle {
        Paddle {
            rect: START,
            steering: Steering::new(SPEED),
        }
    }

    /// One tick.
    pub fn steer(&mut self, tick: &Tick) {
        // Level with the pointer, so that all of the move is sideways.
        let level = tick.pointer().map_or(0.0, |pointer| pointer.y);
        let middle = Vec2::new(self.rect.centre().x, level);
        let middle = middle + self.steering.next_move(tick, middle);

        let width = self.rect.width;
        self.rect.x = (middle.x - width / 2.0).clamp(LEFT, RIGHT - width);
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        draw_at(canvas, &art.paddle, self.rect);
    }
}
