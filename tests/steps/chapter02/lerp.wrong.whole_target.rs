// Adds a share of the destination, not of the journey. It works when `from` is 0.

// ANCHOR: mistake
fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + to * t
}
// ANCHOR_END: mistake
