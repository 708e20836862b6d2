//! Outlined text.

use super::font::glyph;
use super::geometry::FARTHEST_PIXEL;
use crate::Canvas;
use std::fmt::{self, Display, Write};

pub(crate) const CREAM: u32 = 0xfff6e0;
pub(crate) const OUTLINE: u32 = 0x2b2140;
pub(crate) const CELL_WIDTH: i32 = 6;
const LARGEST_SCALE: i32 = 1000;

/// How text looks, and which part of it stands at the given x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// How many halves of the text lie to the left of x.
    halves_before: i32,
    scale: i32,
    colour: u32,
}

impl TextStyle {
    /// Text that starts at x. At `scale` 1, a character's cell is 6 x 10 pixels.
    pub const fn left(scale: i32) -> Self {
        Self {
            halves_before: 0,
            scale,
            colour: CREAM,
        }
    }

    /// Text whose middle is at x.
    pub const fn centred(scale: i32) -> Self {
        Self {
            halves_before: 1,
            ..Self::left(scale)
        }
    }

    /// Text that ends at x.
    pub const fn right(scale: i32) -> Self {
        Self {
            halves_before: 2,
            ..Self::left(scale)
        }
    }

    /// The same style in another colour than cream.
    pub const fn colour(self, colour: u32) -> Self {
        Self { colour, ..self }
    }
}

/// Draws one line of text with its top at `y`. A character outside printable ASCII shows as a box.
///
/// Nothing is allocated, so pass a number or `format_args!(..)` in place of `format!(..)`.
pub fn draw_text(canvas: &mut Canvas, text: impl Display, x: i32, y: i32, style: TextStyle) {
    draw_line(canvas, &text, x, y, style);
}

fn draw_line(canvas: &mut Canvas, text: &dyn Display, x: i32, y: i32, style: TextStyle) {
    let scale = style.scale.clamp(0, LARGEST_SCALE);
    let near = |n: i32| n.clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL);
    let advance = CELL_WIDTH * scale;
    let mut width = -scale; // No gap follows the last character.
    for_each_char(text, |_| width = near(width + advance));

    let mut left = near(x) - width * style.halves_before / 2;
    for_each_char(text, |character| {
        let rows = glyph(character);
        for (row, &ink) in rows.iter().enumerate() {
            // The outline is the ink, spread by one pixel in every direction.
            let around = &rows[row.saturating_sub(1)..rows.len().min(row + 2)];
            let tall = around.iter().fold(0, |all, bits| all | bits);
            let outline = (tall | tall << 1 | tall >> 1) & !ink;
            let corner = (left - scale, near(y) + row as i32 * scale);
            draw_bits(canvas, outline, corner, scale, OUTLINE);
            draw_bits(canvas, ink, corner, scale, style.colour);
        }
        left = near(left + advance);
    });
}

/// Draws a square of side `scale` for each bit that is set.
fn draw_bits(canvas: &mut Canvas, bits: u8, (left, top): (i32, i32), scale: i32, colour: u32) {
    for y in top.max(0)..(top + scale).min(canvas.height) {
        let width = canvas.width;
        let row = canvas.row_mut(y);
        let mut rest = bits;
        while rest != 0 {
            let x = left + rest.trailing_zeros() as i32 * scale;
            row[x.clamp(0, width) as usize..(x + scale).clamp(0, width) as usize].fill(colour);
            rest &= rest - 1; // Clears the lowest bit that is set.
        }
    }
}

/// Formats `text` straight into `action`, with no `String` in between.
fn for_each_char(text: &dyn Display, action: impl FnMut(char)) {
    struct Sink<F>(F);
    impl<F: FnMut(char)> Write for Sink<F> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            piece.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    // A `Display` that fails has had its say.
    let _ = write!(Sink(action), "{text}");
}
