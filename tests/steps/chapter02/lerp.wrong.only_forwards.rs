// Takes the journey to be a distance, which has no direction.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from).abs() * t
}
