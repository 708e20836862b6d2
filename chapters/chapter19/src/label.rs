//! Words never stand on bare scenery: they get a plate, or the scenery is shaded.

use std::fmt::Display;

use chapter01::{CREAM, INK, fill_rect};
use chapter05::blend;
use platform::{Canvas, TextStyle, draw_text, text_width};

/// The alpha of a full shade.
pub const SHADE: u32 = 180;

/// Draws a dark plate with a light edge and no corners.
pub fn draw_plate(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32) {
    for (inset, colour) in [(0, CREAM), (1, INK)] {
        let (x, y) = (x + inset, y + inset);
        let (width, height) = (width - 2 * inset, height - 2 * inset);
        fill_rect(canvas, x + 2, y, width - 4, height, colour);
        fill_rect(canvas, x + 1, y + 1, width - 2, height - 2, colour);
        fill_rect(canvas, x, y + 2, width, height - 4, colour);
    }
}

/// Draws a line of text on a plate that fits it. (`x`, `y`) is the middle of its top.
pub fn draw_label(
    canvas: &mut Canvas,
    text: impl Display,
    (x, y): (i32, i32),
    scale: i32,
    colour: u32,
) {
    let width = text_width(&text, scale) + 2 * scale + 10;
    draw_plate(canvas, x - width / 2, y - 3, width, 10 * scale + 6);
    draw_text(canvas, text, x, y, TextStyle::centred(scale).colour(colour));
}

/// Darkens all that has been drawn so far.
pub fn draw_shade(canvas: &mut Canvas, alpha: u32) {
    for pixel in &mut canvas.pixels {
        *pixel = blend(*pixel, (alpha << 24) | INK);
    }
}
