//! The player's fox.

use chapter05::draw_image;
use platform::{Canvas, Image, Rect, Result, Vec2};

use crate::GROUND;

/// Its box, in pixels.
const SIZE: Vec2 = Vec2::new(40.0, 24.0);
/// Its left edge, which never moves.
const LEFT: f32 = 60.0;

/// A fox that runs on the spot.
pub struct Fox {
    /// The y of the bottom of its box.
    feet: f32,
    running: Image,
}

impl Fox {
    /// A fox that stands on the ground.
    pub fn new() -> Result<Fox> {
        Ok(Fox {
            feet: GROUND,
            running: Image::from_png("fox_1.png", include_bytes!("../assets/fox_1.png"))?,
        })
    }

    /// Its box.
    pub fn rect(&self) -> Rect {
        Rect::at(Vec2::new(LEFT, self.feet - SIZE.y), SIZE)
    }

    /// Draws it in its box.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (x, y) = self.rect().position().to_pixel();
        draw_image(canvas, &self.running, x, y);
    }
}
