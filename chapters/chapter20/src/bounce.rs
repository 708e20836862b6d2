//! A bounce turns round the part of a velocity that goes into a surface.

use platform::Vec2;

// ANCHOR: dot
/// The dot product. If `b` has length 1, it is how far `a` goes in the
/// direction of `b`.
pub fn dot(a: Vec2, b: Vec2) -> f32 {
    a.x * b.x + a.y * b.y
}
// ANCHOR_END: dot

// ANCHOR: bounce
/// The velocity after meeting a surface. `normal` points out of the surface,
/// and has length 1. A velocity that does not go into it is left alone.
pub fn bounce(velocity: Vec2, normal: Vec2) -> Vec2 {
    let inward_part = normal * dot(velocity, normal).min(0.0);
    velocity - inward_part * 2.0
}
// ANCHOR_END: bounce
