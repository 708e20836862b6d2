// The same curve, measured from its middle.

fn ease_in_out(t: f32) -> f32 {
    let u = t - 0.5;
    0.5 + 1.5 * u - 2.0 * u.powf(3.0)
}
