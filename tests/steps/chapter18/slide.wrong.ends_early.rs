// Jumps to the end one sample early.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    if age >= length.saturating_sub(1) {
        return to;
    }
    lerp(from, to, age as f32 / length as f32)
}
