//! An easing turns "share of the time gone" into "share of the way done".

// ANCHOR: linear
/// One speed from start to end.
pub fn linear(t: f32) -> f32 {
    t
}
// ANCHOR_END: linear

// ANCHOR: ease_in_out
/// Starts slowly and ends slowly: 3t² - 2t³, for `t` from 0 to 1.
pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
// ANCHOR_END: ease_in_out
