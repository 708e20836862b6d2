// Puts the bird's corner on the click, not its centre.

fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    let otherwise = if input.pressed { BIRD_START } else { current };
    input.click.unwrap_or(otherwise)
}
