//! The wood. No rule depends on it.

use chapter05::draw_image;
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

    /// Paints every pixel.
    pub fn draw(&self, canvas: &mut Canvas) {
        draw_image(canvas, &self.sky, 0, 0);
        draw_image(canvas, &self.trees, 0, TREE_TOPS);
        draw_image(canvas, &self.ground, 0, GROUND as i32);
    }
}
