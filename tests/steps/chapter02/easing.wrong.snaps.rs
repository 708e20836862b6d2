// Jumps to the end when nearly there.

fn ease_in_out(t: f32) -> f32 {
    if t > 0.99 {
        1.0
    } else {
        t * t * (3.0 - 2.0 * t)
    }
}
