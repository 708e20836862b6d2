//! Whoever walks is placed, and drawn, by the feet.

use chapter22::{Sheet, Tile, to_screen};
use platform::{Canvas, Image, Rect, Result, Vec2};

/// A box of this size that stands in the middle of the bottom edge of `tile`.
pub fn standing_in(tile: Tile, size: Vec2) -> Rect {
    on_feet(tile.rect(), size)
}

/// A sheet whose frames face right, and have their feet on the bottom edge.
#[derive(Debug)]
pub struct Sprites {
    sheet: Sheet,
    size: Vec2,
}

impl Sprites {
    /// Cuts `image` into frames of `width` by `height` pixels.
    pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sprites> {
        Ok(Sprites {
            sheet: Sheet::cut(image, width, height)?,
            size: Vec2::new(width as f32, height as f32),
        })
    }

    /// Draws a frame with its feet where `rect` has them, flipped if `facing` is
    /// negative. `top_left` is the camera's.
    pub fn draw(&self, canvas: &mut Canvas, frame: usize, rect: Rect, facing: f32, top_left: Vec2) {
        let (x, y) = to_screen(on_feet(rect, self.size).position(), top_left);
        self.sheet.draw(canvas, frame, x, y, facing < 0.0);
    }
}

/// The offset is whole, so that a picture moves on just the ticks that its box does.
fn on_feet(rect: Rect, size: Vec2) -> Rect {
    let across = ((rect.width - size.x) / 2.0).floor();
    let offset = Vec2::new(across, rect.height - size.y);
    Rect::at(rect.position() + offset, size)
}
