// Drops the fraction of the journey.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from).trunc() * t
}
