// Divides 0 by 0 for a note with no slide.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    lerp(from, to, age.min(length) as f32 / length as f32)
}
