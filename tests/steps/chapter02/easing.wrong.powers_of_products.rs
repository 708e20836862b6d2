// Raises 3t and 2t to their powers, and not t alone.

fn ease_in_out(t: f32) -> f32 {
    (3.0 * t).powi(2) - (2.0 * t).powi(3)
}
