// Climbs a step at a time, and breaks a tie downwards.

fn tilt(speed: f32) -> i32 {
    let mut tilt = MOST_UP;
    while tilt < MOST_DOWN && speed > (tilt + TILT_STEP / 2) as f32 / DEGREES_PER_SPEED {
        tilt += TILT_STEP;
    }
    tilt
}
