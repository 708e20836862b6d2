//! A pitch that moves.

use chapter02::lerp;

// ANCHOR: slide
/// The pitch after `age` samples of a slide that takes `length` samples.
pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    if age >= length {
        return to;
    }
    lerp(from, to, age as f32 / length as f32)
}
// ANCHOR_END: slide
