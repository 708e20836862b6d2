// Rounds to three decimals.

fn ease_in_out(t: f32) -> f32 {
    (t * t * (3.0 - 2.0 * t) * 1000.0).round() / 1000.0
}
