// Adds a little less than a half before rounding down.

fn tilt(speed: f32) -> i32 {
    let steps = (speed * DEGREES_PER_SPEED / TILT_STEP as f32 + 0.49).floor() as i32;
    (steps * TILT_STEP).clamp(MOST_UP, MOST_DOWN)
}
