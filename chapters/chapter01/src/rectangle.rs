//! Filled rectangles, clipped to the canvas.

use platform::Canvas;

/// Paints the part of a rectangle that lies on the canvas.
///
/// (`x`, `y`) is its top left corner. A width or height of 0 or less paints
/// nothing.
pub fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    // ANCHOR: fill_rect
    let left = x.max(0);
    let right = (x + width).min(canvas.width);
    let top = y.max(0);
    let bottom = (y + height).min(canvas.height);
    if left >= right {
        return;
    }
    for row in top..bottom {
        canvas.row_mut(row)[left as usize..right as usize].fill(colour);
    }
    // ANCHOR_END: fill_rect
}
