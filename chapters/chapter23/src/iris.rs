//! A round window that closes, and hides the cut back to the start.

use chapter01::{INK, fill_rect};
use platform::Canvas;

/// Paints over all that is outside a circle round the pixel (`x`, `y`). `open`
/// is 0 for no circle, and 1 or more for one that hides nothing.
pub fn draw_iris(canvas: &mut Canvas, (x, y): (i32, i32), open: f32) {
    if open >= 1.0 {
        return;
    }
    let (width, height) = (canvas.width, canvas.height);
    let (x, y) = (x.clamp(0, width), y.clamp(0, height));
    // Squared, so that it lingers while it is small.
    let radius = (width + height / 2) as f32 * open * open;
    for row in 0..height {
        let rise = (row - y) as f32;
        let half = (radius * radius - rise * rise).max(0.0).sqrt() as i32;
        fill_rect(canvas, 0, row, (x - half).max(0), 1, INK);
        fill_rect(canvas, x + half, row, width, 1, INK);
    }
}
