// Has no limits.

pub fn tilt(speed: f32) -> i32 {
    (speed * DEGREES_PER_SPEED / TILT_STEP as f32).round() as i32 * TILT_STEP
}
