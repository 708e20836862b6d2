//! The characters of GB2312, from the Boutique Bitmap fonts.
//!
//! Whoever passes the fonts on must pass on `licences/cjk-font.txt`, as an export does.

use super::{Glyph, ROW_AT_Y};
use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use std::convert::Infallible;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::fonts::{
    u8g2_font_boutique_bitmap_7x7_t_gb2312 as Small,
    u8g2_font_boutique_bitmap_9x9_t_gb2312 as Usual,
};
use u8g2_fonts::types::{FontColor, VerticalPosition};

static USUAL: FontRenderer = FontRenderer::new::<Usual>();
/// The usual font lacks about a thousand of the rarer characters.
static SMALL: FontRenderer = FontRenderer::new::<Small>();
const WIDTH: i32 = 9;
/// With this, a character reaches one pixel above a capital, and one below it.
const BASELINE: i32 = ROW_AT_Y as i32 + 7;

pub(super) fn glyph(character: char) -> Option<Glyph> {
    let (character, right, down) = match character {
        '\u{3000}' => return Some(Glyph::blank(WIDTH)),
        '〇' => ('○', 0, 0),
        '〜' => ('～', 0, 0),
        // The font centres these, as Traditional Chinese does.
        '。' => (character, -2, 2),
        '，' | '、' | '．' => (character, -2, 3),
        ..'\u{100}' => return None,
        _ => (character, 0, 0),
    };
    let from = |font: &FontRenderer, x, y| {
        let mut glyph = Glyph::blank(WIDTH);
        let (anchor, ink) = (
            VerticalPosition::Baseline,
            FontColor::Transparent(BinaryColor::On),
        );
        let drawn = font.render(character, Point::new(x, y), anchor, ink, &mut glyph);
        drawn.ok().map(|_| glyph)
    };
    from(&USUAL, 1 + right, BASELINE + down).or_else(|| from(&SMALL, 2, BASELINE))
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(u16::BITS, self.rows.len() as u32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, _) in pixels {
            // Ink in the margins would have no outline.
            if (1..15).contains(&x) && (1..15).contains(&y) {
                self.rows[y as usize] |= 1 << x;
                self.width = self.width.max(x);
            }
        }
        Ok(())
    }
}
