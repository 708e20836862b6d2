//! Scale and rotation: ask of each canvas pixel where in the image it lies.

use chapter01::set_pixel;
use platform::{Canvas, Image, Vec2};

use crate::blend;

// ANCHOR: transform
/// How an image is laid on the canvas: pinned by one point, then scaled and
/// turned about the pin.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    /// The pinned point of the image, in its pixels from its top left corner.
    pub anchor: Vec2,
    /// Where the pin is on the canvas.
    pub position: Vec2,
    /// 2 draws the image twice as wide and twice as high. More than 0.
    pub scale: f32,
    /// The turn in radians. Positive is clockwise, because y points down.
    pub angle: f32,
}
// ANCHOR_END: transform

impl Transform {
    /// Pins the centre of `image` at `position`, unscaled and upright.
    pub fn centred(image: &Image, position: Vec2) -> Transform {
        Transform {
            anchor: image.size() / 2.0,
            position,
            scale: 1.0,
            angle: 0.0,
        }
    }

    // ANCHOR: to_image
    /// The point of the image that lands on the canvas at `point`.
    pub fn to_image(&self, point: Vec2) -> Vec2 {
        let from_pin = point - self.position;
        let (sin, cos) = self.angle.sin_cos();
        let turned_back = Vec2::new(
            from_pin.x * cos + from_pin.y * sin,
            from_pin.y * cos - from_pin.x * sin,
        );
        turned_back / self.scale + self.anchor
    }
    // ANCHOR_END: to_image

    // ANCHOR: pixel
    /// The image's pixel under the centre of the canvas pixel (`x`, `y`). It is
    /// clear where the image does not reach.
    pub fn pixel(&self, image: &Image, x: i32, y: i32) -> u32 {
        let centre = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
        let (column, row) = self.to_image(centre).to_pixel();
        image.pixel(column, row)
    }
    // ANCHOR_END: pixel
}

// ANCHOR: draw_transformed
/// Draws `image` scaled and turned.
pub fn draw_transformed(canvas: &mut Canvas, image: &Image, transform: Transform) {
    // However it turns, the image stays as near to the pin as its furthest corner.
    let (before, after) = (transform.anchor, image.size() - transform.anchor);
    let corner = Vec2::new(before.x.max(after.x), before.y.max(after.y));
    let reach = (corner.length() * transform.scale) as i32 + 2;

    let (pin_x, pin_y) = transform.position.to_pixel();
    for y in (pin_y - reach).max(0)..(pin_y + reach).min(canvas.height) {
        for x in (pin_x - reach).max(0)..(pin_x + reach).min(canvas.width) {
            let under = canvas.row_mut(y)[x as usize];
            set_pixel(canvas, x, y, blend(under, transform.pixel(image, x, y)));
        }
    }
}
// ANCHOR_END: draw_transformed
