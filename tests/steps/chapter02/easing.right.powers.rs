// Writes the formula as it stands.

fn ease_in_out(t: f32) -> f32 {
    3.0 * t.powi(2) - 2.0 * t.powi(3)
}
