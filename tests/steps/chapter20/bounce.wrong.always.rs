// Reflects a velocity that is already leaving, which sends it back in.

// ANCHOR: mistake
pub fn bounce(velocity: Vec2, normal: Vec2) -> Vec2 {
    velocity - normal * (2.0 * dot(velocity, normal))
}
// ANCHOR_END: mistake
