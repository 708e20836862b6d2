// Takes two close values for the same one.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    if (to - from).abs() < 0.001 {
        to
    } else {
        from + (to - from) * t
    }
}
