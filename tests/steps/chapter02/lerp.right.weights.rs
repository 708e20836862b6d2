// Mixes the two ends, and guards against a share outside 0 to 1.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    from * (1.0 - t) + to * t
}
