// Stops at `to` only on the way up.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    lerp(from, to, age as f32 / length as f32).min(to)
}
