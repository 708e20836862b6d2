//! An easing turns "share of the time gone" into "share of the way done".

/// One speed from start to end.
pub fn linear(t: f32) -> f32 {
    t
}

/// Starts slowly and ends slowly: 3t² - 2t³, for `t` from 0 to 1.
pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
