//! Drawing an image: clip once, then work a row at a time.

use platform::{Canvas, Image};

use crate::blend;

// ANCHOR: draw_image
/// Draws the part of `image` that lies on the canvas, with its top left corner
/// at (`x`, `y`).
pub fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    let left = x.max(0);
    let right = (x + image.width()).min(canvas.width);
    let top = y.max(0);
    let bottom = (y + image.height()).min(canvas.height);
    if left >= right {
        return;
    }
    for row in top..bottom {
        let from = &image.row(row - y)[(left - x) as usize..(right - x) as usize];
        let to = &mut canvas.row_mut(row)[left as usize..right as usize];
        if image.is_opaque() {
            // Nothing shows through, and one copy is much faster than a loop.
            to.copy_from_slice(from);
        } else if image.is_cut_out() {
            // Every pixel is all or nothing, and choosing is faster than mixing.
            for (under, over) in to.iter_mut().zip(from) {
                *under = if *over >> 24 == 0 { *under } else { *over };
            }
        } else {
            for (under, over) in to.iter_mut().zip(from) {
                *under = blend(*under, *over);
            }
        }
    }
}
// ANCHOR_END: draw_image
