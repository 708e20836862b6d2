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
    running: [Image; 2],
}

impl Fox {
    /// A fox that stands on the ground.
    pub fn new() -> Result<Fox> {
        Ok(Fox {
            feet: GROUND,
            running: [
                Image::from_png("fox_1.png", include_bytes!("../assets/fox_1.png"))?,
                Image::from_png("fox_2.png", include_bytes!("../assets/fox_2.png"))?,
            ],
        })
    }

    /// Its box.
    pub fn rect(&self) -> Rect {
        Rect::at(Vec2::new(LEFT, self.feet - SIZE.y), SIZE)
    }

    /// Draws it in its box. Its legs keep time with the `distance` run.
    pub fn draw(&self, canvas: &mut Canvas, distance: f32) {
        let image = &self.running[(distance / 30.0) as usize % 2];
        let (x, y) = self.rect().position().to_pixel();
        draw_image(canvas, image, x, y);
    }
}
