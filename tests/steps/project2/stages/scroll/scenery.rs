//! The wood. No rule depends on it.

use chapter05::draw_image;
use chapter07::wrap;
use platform::{Canvas, Image, Result};

use crate::GROUND;

/// The y of the top of the trees' picture, which reaches down to the ground.
const TREE_TOPS: i32 = 100;

/// Three pictures, each as wide as the world.
pub struct Scenery {
    sky: Image,
    trees: Image,
    ground: Image,
}

impl Scenery {
    /// Decodes the pictures.
    pub fn load() -> Result<Scenery> {
        Ok(Scenery {
            sky: Image::from_png("sky.png", include_bytes!("../assets/sky.png"))?,
            trees: Image::from_png("trees.png", include_bytes!("../assets/trees.png"))?,
            ground: Image::from_png("ground.png", include_bytes!("../assets/ground.png"))?,
        })
    }

    /// Paints every pixel, as it is after `distance` pixels of running.
    pub fn draw(&self, canvas: &mut Canvas, distance: f32) {
        draw_image(canvas, &self.sky, 0, 0);
        draw_strip(canvas, &self.trees, distance / 4.0, TREE_TOPS);
        draw_strip(canvas, &self.ground, distance, GROUND as i32);
    }
}

/// Repeats `image` across the canvas, slid `offset` pixels to the left.
fn draw_strip(canvas: &mut Canvas, image: &Image, offset: f32, y: i32) {
    let mut x = -(wrap(offset, image.width() as f32) as i32);
    while x < canvas.width {
        draw_image(canvas, image, x, y);
        x += image.width();
    }
}
