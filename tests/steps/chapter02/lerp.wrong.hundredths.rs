// Rounds to two decimals.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    ((from + (to - from) * t) * 100.0).round() / 100.0
}
