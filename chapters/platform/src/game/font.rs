//! The font: `assets/font.txt`, turned into bits by the compiler.

/// The art has the glyphs in ASCII order from the space, 16 to a band, with `#` for ink and `.`
/// for paper. The last glyph stands for every character that the font lacks.
const ART: &[u8] = include_bytes!("../../assets/font.txt");
const GLYPH_COUNT: usize = 96;
const GLYPHS_IN_A_BAND: usize = 16;
const ART_WIDTH: usize = 5;
/// Seven rows above the baseline and two below it.
const ART_HEIGHT: usize = 9;

/// A row of bits for each row of a character, with a margin of one pixel all round for the
/// outline. Bit 0 is the leftmost pixel.
pub(crate) type Glyph = [u8; ART_HEIGHT + 2];

static GLYPHS: [Glyph; GLYPH_COUNT] = read_art();

pub(crate) fn glyph(character: char) -> &'static Glyph {
    let index = (character as usize).wrapping_sub(' ' as usize);
    &GLYPHS[index.min(GLYPH_COUNT - 1)]
}

const fn read_art() -> [Glyph; GLYPH_COUNT] {
    let mut glyphs = [[0; ART_HEIGHT + 2]; GLYPH_COUNT];
    let (mut byte, mut pixel) = (0, 0);
    while byte < ART.len() {
        if ART[byte] == b'#' {
            let x = pixel % (ART_WIDTH * GLYPHS_IN_A_BAND);
            let y = pixel / (ART_WIDTH * GLYPHS_IN_A_BAND);
            let index = y / ART_HEIGHT * GLYPHS_IN_A_BAND + x / ART_WIDTH;
            glyphs[index][y % ART_HEIGHT + 1] |= 1 << (x % ART_WIDTH + 1);
        }
        if matches!(ART[byte], b'#' | b'.') {
            pixel += 1;
        }
        byte += 1;
    }
    assert!(
        pixel == GLYPH_COUNT * ART_WIDTH * ART_HEIGHT,
        "font.txt has a glyph of the wrong size"
    );
    glyphs
}
