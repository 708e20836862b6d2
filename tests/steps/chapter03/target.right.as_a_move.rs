// Moves the target by the way from its centre to the click.

fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    match (input.click, input.pressed) {
        (Some(point), _) => current + (point - (current + BIRD_SIZE * 0.5)),
        (None, true) => BIRD_START,
        (None, false) => current,
    }
}
