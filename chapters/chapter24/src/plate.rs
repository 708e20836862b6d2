//! Words never stand on bare scenery: they get a plate, or the scenery is shaded.

use chapter01::{INK, fill_rect};
use chapter05::blend;
use platform::{Canvas, LINE_HEIGHT, Rect, TextStyle, draw_text};

use crate::lines;

/// The inside of a plate.
pub const PLUM: u32 = 0x45_38_66;
/// Its edge, and whatever is locked or off.
pub const GREY: u32 = 0x8d_83_b0;
/// A shade of plain ink would turn a bright sky grey.
const SHADE: u32 = 0x88_1c_24_78;
/// How wide a line of a paragraph may be, in pixels.
pub const TEXT_WIDTH: i32 = 250;

/// Draws a box with no corners, an edge, and a dark line round that.
pub fn draw_plate(canvas: &mut Canvas, rect: Rect, edge: u32, inside: u32) {
    let ((x, y), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
    for (inset, colour) in [(0, INK), (1, edge), (2, inside)] {
        let (x, y) = (x + inset, y + inset);
        let (width, height) = (width - 2 * inset, height - 2 * inset);
        fill_rect(canvas, x + 1, y, width - 2, height, colour);
        fill_rect(canvas, x, y + 1, width, height - 2, colour);
    }
}

/// Darkens all that has been drawn so far.
pub fn draw_shade(canvas: &mut Canvas) {
    for pixel in &mut canvas.pixels {
        *pixel = blend(*pixel, SHADE);
    }
}

/// Draws `texts` in the middle of the picture, from `top` down, on a plate that is as high as they
/// are. Each begins a line.
pub fn draw_paragraphs(canvas: &mut Canvas, texts: &[&str], top: i32) {
    let all_lines = || texts.iter().flat_map(|text| lines(text, TEXT_WIDTH));
    let middle = canvas.width / 2;
    let width = TEXT_WIDTH + 16;
    let height = all_lines().count() as i32 * LINE_HEIGHT + 10;
    let [x, y, width, height] = [middle - width / 2, top, width, height].map(|n| n as f32);
    draw_plate(canvas, Rect::new(x, y, width, height), GREY, INK);
    for (row, line) in (0..).zip(all_lines()) {
        let y = top + 7 + row * LINE_HEIGHT;
        draw_text(canvas, line, middle, y, TextStyle::centred(1));
    }
}
