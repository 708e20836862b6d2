//! Counting round in a circle.

// ANCHOR: wrap
/// Brings `offset` into the range from 0 up to, but not including, `width`, by
/// adding or taking away whole widths.
pub fn wrap(offset: f32, width: f32) -> f32 {
    offset.rem_euclid(width)
}
// ANCHOR_END: wrap
