// `min` ignores the NaN of 0 / 0, so no case is needed for it.

pub fn slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    let share = (age as f32 / length as f32).min(1.0);
    from * (1.0 - share) + to * share
}
