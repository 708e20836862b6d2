// Adds half a step and truncates, which is wrong for a climbing bird.

pub fn tilt(speed: f32) -> i32 {
    (((speed * DEGREES_PER_SPEED) as i32 + TILT_STEP / 2) / TILT_STEP * TILT_STEP)
        .clamp(MOST_UP, MOST_DOWN)
}
