// Ignores a click that is very near the target.

fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    match input.click {
        Some(point) if (point - BIRD_SIZE / 2.0 - current).length() < 0.001 => current,
        Some(point) => point - BIRD_SIZE / 2.0,
        None if input.pressed => BIRD_START,
        None => current,
    }
}
