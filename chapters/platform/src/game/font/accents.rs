//! Accented letters, each made of a letter and a mark.

use super::art::{self, Art};
use super::{CAPITAL_TOP, Glyph};

/// A mark that goes above a letter is drawn in the first rows, and one that goes below in its place.
static MARKS: [Art; 15] = art::read(include_bytes!("../../../assets/font_marks.txt"));
const ROWS_ABOVE: usize = 3;

/// For each of those: its combining character, the letters that have it, and the same without it.
#[rustfmt::skip]
static ACCENTS: [(char, &str, &str); 15] = [
    ('\u{300}', "ÀÈÌÒÙàèìòùǛǜǸǹẀẁỲỳ", "AEIOUaeiouÜüNnWwYy"), // grave
    ('\u{301}', "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźǗǘḾḿẂẃ", "AEIOUYaeiouyCcLlNnRrSsZzÜüMmWw"), // acute
    ('\u{302}', "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"), // circumflex
    ('\u{303}', "ÃÑÕãñõĨĩŨũẼẽ", "ANOanoIiUuEe"), // tilde
    ('\u{304}', "ĀāĒēĪīŌōŪūǕǖ", "AaEeIiOoUuÜü"), // macron
    ('\u{306}', "ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIiOoUu"), // breve
    ('\u{307}', "ĊċĖėĠġİŻż", "CcEeGgIZz"), // dot above
    ('\u{308}', "ÄËÏÖÜäëïöüÿŸẄẅ", "AEIOUaeiouyYWw"), // diaeresis
    ('\u{30a}', "ÅåŮů", "AaUu"), // ring above
    ('\u{30b}', "ŐőŰű", "OoUu"), // double acute
    ('\u{30c}', "ČčĎďĚěĽľŇňŘřŠšŤťŽžǍǎǏǐǑǒǓǔǙǚ", "CcDdEeLlNnRrSsTtZzAaIiOoUuÜü"), // caron
    ('\u{312}', "", ""), // turned comma above
    ('\u{326}', "ȘșȚț", "SsTt"), // comma below
    ('\u{327}', "ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"), // cedilla
    ('\u{328}', "ĄąĘęĮįŲų", "AaEeIiUu"), // ogonek
];
const CARON: char = '\u{30c}';
const COMMA_ABOVE: char = '\u{312}';
const COMMA_BELOW: char = '\u{326}';
const CEDILLA: char = '\u{327}';

/// Whether it is a combining character, which belongs to the letter before it.
pub(crate) fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
}

/// The glyph of a letter and its accent in one character, such as 'é'.
pub(super) fn composed(character: char) -> Option<Glyph> {
    ACCENTS.iter().find_map(|&(accent, with, without)| {
        let mut pairs = with.chars().zip(without.chars());
        let (_, letter) = pairs.find(|pair| pair.0 == character)?;
        Glyph::of(letter)?.with_accent(accent, letter)
    })
}

impl Glyph {
    /// The glyph of `letter` with an accent, if the font has that one and there is room for it.
    pub(crate) fn with_accent(mut self, accent: char, letter: char) -> Option<Glyph> {
        // Czech, Slovak and Latvian print these in another shape.
        let accent = match (accent, letter) {
            (CARON, 'd' | 'l' | 't' | 'L') => return Some(self.with_stroke_beside()),
            (CEDILLA, 'g') => COMMA_ABOVE,
            (CEDILLA, 'G' | 'K' | 'k' | 'L' | 'l' | 'N' | 'n' | 'R' | 'r') => COMMA_BELOW,
            _ => accent,
        };
        let mark = &MARKS[ACCENTS.iter().position(|row| row.0 == accent)?].rows;
        if accent >= COMMA_BELOW {
            self.stamp(mark, CAPITAL_TOP);
            return Some(self);
        }
        if matches!(letter, 'i' | 'j') {
            self.rows[CAPITAL_TOP] = 0; // The accent takes the dot's place.
        }
        let top = self.rows.iter().position(|&row| row != 0)?;
        let top = top.checked_sub(ROWS_ABOVE).filter(|&top| top > 0)?;
        self.stamp(&mark[..ROWS_ABOVE], top);
        Some(self)
    }

    fn with_stroke_beside(mut self) -> Glyph {
        let column = self.rows[CAPITAL_TOP].ilog2() + 2;
        self.rows[CAPITAL_TOP - 1] |= 1 << column;
        self.rows[CAPITAL_TOP] |= 1 << column;
        self.width = self.width.max(column as i32);
        self
    }
}
