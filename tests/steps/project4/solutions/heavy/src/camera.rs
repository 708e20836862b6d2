//! A camera that flips from screen to screen, and shakes.

use chapter22::keep_in_map;
use platform::{Rect, Vec2};

use crate::PICTURE;

const SHAKE_TICKS: u32 = 14;

#[derive(Default)]
pub struct Camera {
    shake_left: u32,
}

impl Camera {
    pub fn shake(&mut self) {
        self.shake_left = SHAKE_TICKS;
    }

    pub fn advance(&mut self) {
        self.shake_left = self.shake_left.saturating_sub(1);
    }

    /// The corner of the screen that holds the hero's middle, and the shake.
    pub fn top_left(&self, hero: Rect, world: Vec2) -> Vec2 {
        let middle = hero.centre();
        let screen = Vec2::new(
            (middle.x / PICTURE.x).floor() * PICTURE.x,
            (middle.y / PICTURE.y).floor() * PICTURE.y,
        );
        let way = if self.shake_left % 4 < 2 { 1.0 } else { -1.0 };
        let jolt = way * self.shake_left.div_ceil(3) as f32;
        keep_in_map(screen, PICTURE, world) + Vec2::new(0.0, jolt)
    }
}
