// Starts slowly, and ends at full speed.

fn ease_in_out(t: f32) -> f32 {
    t * t
}
