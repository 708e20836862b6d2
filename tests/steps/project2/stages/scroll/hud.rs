//! What the player is told.

use platform::{Canvas, TextStyle, draw_text};

use crate::WIDTH;

/// The distance run, at 40 pixels to a metre.
pub fn draw_distance(canvas: &mut Canvas, distance: f32) {
    let metres = format_args!("{} m", distance as u32 / 40);
    draw_text(canvas, metres, WIDTH - 10, 8, TextStyle::right(2));
}
