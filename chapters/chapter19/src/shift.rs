//! Moving a picture that has already been drawn.

use platform::{Canvas, Vec2};

/// Moves every pixel by `offset`, to the nearest whole pixel. The strip that
/// nothing moves into keeps what it had, so no black edge shows.
pub fn shift_picture(canvas: &mut Canvas, offset: Vec2) {
    let (dx, dy) = (offset + Vec2::new(0.5, 0.5)).to_pixel();
    let (width, rows) = (canvas.width - dx.abs(), canvas.height - dy.abs());
    if (dx, dy) == (0, 0) || width <= 0 {
        return;
    }
    for count in 0..rows {
        // Against the move, so that no row is covered before it has been copied.
        let y = if dy > 0 { rows - 1 - count } else { count - dy };
        let from = (y * canvas.width + (-dx).max(0)) as usize;
        let to = ((y + dy) * canvas.width + dx.max(0)) as usize;
        canvas.pixels.copy_within(from..from + width as usize, to);
    }
}
