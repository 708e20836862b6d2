//! The one round shape, for the moon and the firefly's light.

use chapter01::set_pixel;
use platform::Canvas;

/// Paints one pixel in `every` of those less than `radius` from (`x`, `y`).
/// With 1 the disc is solid, and with more it is a haze.
pub fn draw_disc(canvas: &mut Canvas, x: i32, y: i32, radius: i32, every: i32, colour: u32) {
    for down in -radius..radius {
        for across in -radius..radius {
            let is_inside = across * across + down * down < radius * radius;
            if is_inside && (across + down * 3) % every == 0 {
                set_pixel(canvas, x + across, y + down, colour);
            }
        }
    }
}
