// Takes a target of (0, 0) for no target.

fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    match input.click {
        Some(point) => point - BIRD_SIZE / 2.0,
        None if input.pressed || current == Vec2::ZERO => BIRD_START,
        None => current,
    }
}
