// Is one sample ahead.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    if age >= length {
        return to;
    }
    lerp(from, to, (age + 1) as f32 / length as f32)
}
