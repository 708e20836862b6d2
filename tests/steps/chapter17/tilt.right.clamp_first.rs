// Limits the angle first, then adds half a step and rounds down.

pub fn tilt(speed: f32) -> i32 {
    let angle = (speed * DEGREES_PER_SPEED).clamp(MOST_UP as f32, MOST_DOWN as f32);
    let step = TILT_STEP as f32;
    ((angle / step + 0.5).floor() * step) as i32
}
