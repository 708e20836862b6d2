// Divides whole numbers, so it waits and then jumps.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    if age >= length {
        return to;
    }
    lerp(from, to, (age / length) as f32)
}
