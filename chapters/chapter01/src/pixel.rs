//! The canvas is one long list of colours, row after row from the top left.

use platform::Canvas;

// ANCHOR: clear
/// Paints the whole canvas in one colour.
pub fn clear(canvas: &mut Canvas, colour: u32) {
    canvas.pixels.fill(colour);
}
// ANCHOR_END: clear

// ANCHOR: set_pixel
/// Paints the pixel in column `x` of row `y`, if the canvas has one there.
pub fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    if x >= 0 && x < canvas.width && y >= 0 && y < canvas.height {
        let index = y * canvas.width + x;
        canvas.pixels[index as usize] = colour;
    }
}
// ANCHOR_END: set_pixel
