//! The pictures in `assets`, turned into bits by the compiler.
//!
//! A file has 16 pictures to a band, with `#` for ink and `.` for paper. A space parts two
//! pictures, and an empty line two bands.

const PICTURES_IN_A_BAND: usize = 16;
/// Seven rows above the baseline and two below it.
const HEIGHT: usize = 9;

/// One picture, up to 8 pixels wide.
#[derive(Clone, Copy)]
pub(super) struct Art {
    /// Bit 0 is the leftmost pixel.
    pub(super) rows: [u8; HEIGHT],
    pub(super) width: u8,
}

pub(super) const fn read<const COUNT: usize>(file: &[u8]) -> [Art; COUNT] {
    let (rows, width) = ([0; HEIGHT], 0);
    let mut all = [Art { rows, width }; COUNT];
    let (mut rest, mut line, mut column, mut x) = (file, 0, 0, 0);
    while let [byte, after @ ..] = rest {
        match byte {
            b'.' => x += 1,
            b'#' => {
                all[line / HEIGHT * PICTURES_IN_A_BAND + column].rows[line % HEIGHT] |= 1 << x;
                x += 1;
            }
            b' ' | b'\n' if x > 0 => {
                let art = &mut all[line / HEIGHT * PICTURES_IN_A_BAND + column];
                assert!(
                    line % HEIGHT == 0 || art.width == x,
                    "a row is too wide or too narrow"
                );
                art.width = x;
                (line, column, x) = match byte {
                    b' ' => (line, column + 1, 0),
                    _ => (line + 1, 0, 0),
                };
            }
            _ => {}
        }
        rest = after;
    }
    assert!(
        line % HEIGHT == 0 && all[COUNT - 1].width > 0,
        "a row or a picture is missing"
    );
    all
}
