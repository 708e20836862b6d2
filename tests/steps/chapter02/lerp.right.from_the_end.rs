// Works back from the end, with a fused multiply and add.

fn lerp(from: f32, to: f32, t: f32) -> f32 {
    (from - to).mul_add(1.0 - t, to)
}
