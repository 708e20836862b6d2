//! The values between two values.

// ANCHOR: lerp
/// The value that lies the share `t` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}
// ANCHOR_END: lerp
