//! Outlined text.

use super::font::{Glyph, ROW_AT_Y, is_accent, is_invisible, missing};
use super::geometry::FARTHEST_PIXEL;
use crate::Canvas;
use std::fmt::{self, Display, Write};
use std::ops::Range;

pub(crate) const CREAM: u32 = 0xfff6e0;
pub(crate) const OUTLINE: u32 = 0x2b2140;
/// From the top of one line of text to the top of the next, at scale 1.
pub const LINE_HEIGHT: i32 = 13;
/// From a line's y to the end of the outline under a `g`.
pub(crate) const TEXT_HEIGHT: i32 = 11;
/// Four letters.
const TAB_WIDTH: i32 = 24;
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
    /// Text that starts at x. At `scale` 1, a letter takes 6 pixels, and a Chinese character 10.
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

/// Draws text with its top at `y`. Only an accent, or the outline of a Chinese character, goes higher.
///
/// `\n` begins a new line, and each line is aligned by itself. The font has Latin letters with
/// their accents, and with the cargo feature `cjk` Simplified Chinese. Any other character shows as
/// a box, and gets a warning.
///
/// Nothing is allocated, so pass a number or `format_args!(..)` in place of `format!(..)`.
pub fn draw_text(canvas: &mut Canvas, text: impl Display, x: i32, y: i32, style: TextStyle) {
    draw_lines(canvas, &text, near(x), near(y), style);
}

/// The width in pixels of the widest line of `text`: what [`TextStyle::right`] moves it by. The
/// outline adds `scale` on each side.
pub fn text_width(text: impl Display, scale: i32) -> i32 {
    scaled(measure(&text, EVERY_LINE).0, scale)
}

/// The height in pixels of `text`, from its y to the bottom of its last line. One line has 11 at
/// scale 1, and each further one adds [`LINE_HEIGHT`].
pub fn text_height(text: impl Display, scale: i32) -> i32 {
    scaled(measure(&text, EVERY_LINE).1, scale)
}

const EVERY_LINE: Range<i32> = 0..FARTHEST_PIXEL;

fn near(n: i32) -> i32 {
    n.clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL)
}

fn scaled(length: i32, scale: i32) -> i32 {
    near(near(length) * scale.clamp(0, LARGEST_SCALE))
}

/// The width and the height at scale 1.
fn measure(text: &dyn Display, lines: Range<i32>) -> (i32, i32) {
    let (mut width, mut height) = (0, 0);
    lay_out(text, lines, &mut |letter| {
        width = width.max(letter.x + letter.glyph.width);
        height = letter.line * LINE_HEIGHT + TEXT_HEIGHT;
    });
    (width, height)
}

fn draw_lines(canvas: &mut Canvas, text: &dyn Display, x: i32, y: i32, style: TextStyle) {
    let scale = style.scale.min(LARGEST_SCALE);
    if scale <= 0 {
        return;
    }
    // Only the lines that can be seen.
    let first = (-y / (LINE_HEIGHT * scale)).max(0);
    for line in first.. {
        let top = y + (line * LINE_HEIGHT - ROW_AT_Y as i32) * scale;
        if top >= canvas.height {
            return;
        }
        let left = match style.halves_before {
            0 => x,
            halves => x - scaled(measure(text, line..line + 1).0, scale) * halves / 2,
        };
        let last = lay_out(text, line..line + 1, &mut |letter| {
            if let Some(character) = letter.lacking {
                missing::warn(character);
            }
            let corner = (left + (letter.x - 1) * scale, top);
            draw_glyph(canvas, &letter.glyph, corner, scale, style.colour);
        });
        if line >= last {
            return;
        }
    }
}

fn draw_glyph(
    canvas: &mut Canvas,
    glyph: &Glyph,
    (left, top): (i32, i32),
    scale: i32,
    colour: u32,
) {
    let rows = &glyph.rows;
    let mut above = 0;
    for row in 0..rows.len() {
        // The outline is the ink, spread by one pixel in every direction.
        let ink = rows[row];
        let tall = above | ink | rows.get(row + 1).unwrap_or(&0);
        above = ink;
        if tall != 0 {
            let outline = (tall | tall << 1 | tall >> 1) & !ink;
            let corner = (left, top + row as i32 * scale);
            draw_bits(canvas, outline, corner, scale, OUTLINE);
            draw_bits(canvas, ink, corner, scale, colour);
        }
    }
}

/// Draws a square of side `scale` for each bit that is set.
fn draw_bits(canvas: &mut Canvas, bits: u16, (left, top): (i32, i32), scale: i32, colour: u32) {
    for y in top.max(0)..(top + scale).min(canvas.height) {
        let width = canvas.width;
        let row = canvas.row_mut(y);
        let mut rest = bits;
        while rest != 0 {
            let start = rest.trailing_zeros();
            let end = start + (rest >> start).trailing_ones();
            let edge = |bit: u32| (left + bit as i32 * scale).max(0).min(width) as usize;
            row[edge(start)..edge(end)].fill(colour);
            rest = rest >> end << end;
        }
    }
}

/// A character with its accents, and its place in a text at scale 1.
struct Letter {
    line: i32,
    x: i32,
    glyph: Glyph,
    /// The character, if the glyph is only the box.
    lacking: Option<char>,
}

/// Gives `action` each letter on `lines`, with no `String` in between. Returns the text's last line.
fn lay_out(text: &dyn Display, lines: Range<i32>, action: &mut dyn FnMut(&Letter)) -> i32 {
    let mut layout = Layout {
        lines,
        action,
        line: 0,
        x: 0,
        latest: None,
        previous: ' ',
    };
    // A `Display` that fails has had its say.
    let _ = write!(layout, "{text}");
    layout.hand_over();
    layout.line
}

struct Layout<'a> {
    lines: Range<i32>,
    action: &'a mut dyn FnMut(&Letter),
    line: i32,
    x: i32,
    /// It is kept back, since an accent may follow.
    latest: Option<Letter>,
    previous: char,
}

impl Write for Layout<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        for character in piece.chars() {
            if character == '\n' {
                self.hand_over();
                (self.line, self.x) = (near(self.line + 1), 0);
            } else if self.lines.contains(&self.line) && !is_invisible(character) {
                self.add(character);
                self.previous = character;
            }
        }
        Ok(())
    }
}

impl Layout<'_> {
    fn add(&mut self, character: char) {
        if is_accent(character)
            && let Some(letter) = &mut self.latest
            && let Some(glyph) = letter.glyph.with_accent(character, self.previous)
        {
            letter.glyph = glyph;
            return;
        }
        self.hand_over();
        let glyph = match character {
            '\t' => Some(Glyph::blank(TAB_WIDTH - self.x % TAB_WIDTH - 1)),
            _ => Glyph::of(character),
        };
        self.latest = Some(Letter {
            line: self.line,
            x: self.x,
            lacking: glyph.is_none().then_some(character),
            glyph: glyph.unwrap_or_else(Glyph::the_box),
        });
    }

    fn hand_over(&mut self) {
        if let Some(letter) = &self.latest {
            (self.action)(letter);
            self.x = near(self.x + letter.glyph.width + 1);
            self.latest = None;
        }
    }
}
