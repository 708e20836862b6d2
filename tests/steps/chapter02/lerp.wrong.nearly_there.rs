// Jumps to the end when nearly there.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    if t > 0.999 {
        to
    } else {
        from + (to - from) * t
    }
}
