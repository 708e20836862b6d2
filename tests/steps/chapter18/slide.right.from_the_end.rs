// Measures back from the end.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    let left = length.saturating_sub(age) as f32;
    to - (to - from) / length.max(1) as f32 * left
}
