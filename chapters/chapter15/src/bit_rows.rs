//! The fast test: one `&` compares 64 pixels.

use crate::{Mask, shared_area};

// ANCHOR: bits_from
/// The 64 pixels of a row that start at column `x`, with that column in bit 0.
///
/// `x` is a column of the row. Pixels past the row's end are 0.
pub fn bits_from(row: &[u64], x: i32) -> u64 {
    let (word, shift) = (x as usize / 64, x as usize % 64);
    let mut bits = row[word] >> shift;
    // With no shift the next word adds nothing, and `<< 64` would overflow.
    if shift > 0 && word + 1 < row.len() {
        bits |= row[word + 1] << (64 - shift);
    }
    bits
}
// ANCHOR_END: bits_from

// ANCHOR: bits_overlap
/// The same answer as `pixels_overlap`, found 64 pixels at a time.
pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    for x in (area.left..area.right).step_by(64) {
        for y in area.top..area.bottom {
            // Past the area's right edge one mask has ended, so its bits are 0.
            if bits_from(a.row(y), x) & bits_from(b.row(y - dy), x - dx) != 0 {
                return true;
            }
        }
    }
    false
}
// ANCHOR_END: bits_overlap
