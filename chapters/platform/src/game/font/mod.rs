//! The font: what each character looks like.

mod accents;
mod art;
#[cfg(feature = "cjk")]
mod chinese;
pub(crate) mod missing;

pub(crate) use accents::is_accent;
use art::Art;

/// In order from the space. The last is the box, which stands for whatever the font lacks.
static ASCII: [Art; 96] = art::read(include_bytes!("../../../assets/font.txt"));
static SIGNS: [Art; 80] = art::read(include_bytes!("../../../assets/font_signs.txt"));
/// What `font_signs.txt` shows, a band to a line.
const SIGN_ORDER: &str = "\
    ¡¢£¤¥¦§¨©ª«¬®¯°±\
    ²³´µ¶·¸¹º»¼½¾¿ÆÐ\
    ×ØÞßæð÷øþĐđĦħıĲĳ\
    ĸĿŀŁłŉŊŋŒœŦŧſẞ–—\
    ‘’‚“”„•…‹›€™←↑→↓";

/// The row of a glyph that is drawn at the text's y. Those above it are for accents.
pub(crate) const ROW_AT_Y: usize = 5;
/// The top row of a capital's ink.
const CAPITAL_TOP: usize = ROW_AT_Y + 1;

/// The ink of one character, with a margin of one pixel all round for the outline.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glyph {
    /// Bit 0 is the left margin.
    pub(crate) rows: [u16; 16],
    /// Without the margins.
    pub(crate) width: i32,
}

impl Glyph {
    pub(crate) fn of(character: char) -> Option<Glyph> {
        if let ' '..='~' = character {
            return Some(Glyph::from_art(&ASCII[character as usize - ' ' as usize]));
        }
        let character = match character {
            '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' => return Glyph::of(' '),
            '\u{2010}' | '\u{2011}' => return Glyph::of('-'),
            '\u{2012}' | '\u{2212}' => '–',
            '\u{2015}' => '—',
            '\u{2bc}' => '’',
            other => other,
        };
        #[cfg(feature = "cjk")]
        if is_chinese(character) {
            return chinese::glyph(character);
        }
        let glyph = match SIGN_ORDER.chars().position(|sign| sign == character) {
            Some(index) => Some(Glyph::from_art(&SIGNS[index])),
            None => accents::composed(character),
        };
        // GB2312 has other signs too, such as stars.
        #[cfg(feature = "cjk")]
        let glyph = glyph.or_else(|| chinese::glyph(character));
        glyph
    }

    pub(crate) fn the_box() -> Glyph {
        Glyph::from_art(&ASCII[ASCII.len() - 1])
    }

    pub(crate) fn blank(width: i32) -> Glyph {
        let rows = Default::default();
        Glyph { rows, width }
    }

    fn from_art(art: &Art) -> Glyph {
        let mut glyph = Glyph::blank(art.width.into());
        glyph.stamp(&art.rows, CAPITAL_TOP);
        glyph
    }

    /// Adds ink, from the row `top` down.
    fn stamp(&mut self, ink: &[u8], top: usize) {
        for (row, &bits) in ink.iter().enumerate() {
            self.rows[top + row] |= (bits as u16) << 1;
        }
    }
}

/// Whether it is a Chinese character, or one of the marks and kana that are set like them.
pub(crate) fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ffe6}')
}

/// Whether it takes no room: a carriage return, a soft hyphen, a joiner or a mark of direction, a
/// variation selector, or a byte order mark.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\r' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}
