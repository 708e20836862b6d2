//! The pictures.

use chapter05::draw_image;
use platform::{Canvas, Image, Rect, Result};

/// Every picture, decoded once.
pub struct Art {
    pub night: Image,
    pub paddle: Image,
    pub ball: Image,
}

impl Art {
    pub fn load() -> Result<Art> {
        Ok(Art {
            night: Image::from_png("night.png", include_bytes!("../assets/night.png"))?,
            paddle: Image::from_png("paddle.png", include_bytes!("../assets/paddle.png"))?,
            ball: Image::from_png("ball.png", include_bytes!("../assets/ball.png"))?,
        })
    }
}

/// Draws a picture that fills a box.
pub fn draw_at(canvas: &mut Canvas, image: &Image, rect: Rect) {
    let (x, y) = rect.position().to_pixel();
    draw_image(canvas, image, x, y);
}
