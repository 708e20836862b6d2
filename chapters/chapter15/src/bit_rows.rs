//! The fast test: one `&` compares 64 pixels.

use crate::{Mask, shared_area};

// ANCHOR: words_overlap
/// Does any word of `a` share a solid pixel with the word of `b` on the same
/// row, when bit `a_start` of the one lies on bit `b_start` of the other?
///
/// Lower bits are left out, and so are rows that only one of the two has.
pub fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    for (a_word, b_word) in a.iter().zip(b) {
        if (a_word >> a_start) & (b_word >> b_start) != 0 {
            return true;
        }
    }
    false
}
// ANCHOR_END: words_overlap

// ANCHOR: bits_overlap
/// The same answer as `pixels_overlap`, found up to 64 pixels at a time.
pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    let mut x = area.left;
    while x < area.right {
        let a_words = a.words_down(x, area.top);
        let b_words = b.words_down(x - dx, area.top - dy);
        let (a_start, b_start) = (x % 64, (x - dx) % 64);
        if words_overlap(a_words, a_start, b_words, b_start) {
            return true;
        }
        // On to the first column at which either mask begins a new strip.
        x += 64 - a_start.max(b_start);
    }
    false
}
// ANCHOR_END: bits_overlap
