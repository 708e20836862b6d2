// Finds no tilt for an angle that is half way between two.

fn tilt(speed: f32) -> i32 {
    let angle = (speed * DEGREES_PER_SPEED).clamp(MOST_UP as f32, MOST_DOWN as f32);
    (MOST_UP..=MOST_DOWN)
        .step_by(TILT_STEP as usize)
        .find(|&tilt| (tilt as f32 - angle).abs() < TILT_STEP as f32 / 2.0)
        .unwrap_or(0)
}
