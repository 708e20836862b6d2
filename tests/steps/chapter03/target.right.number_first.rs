// Halves the size with the number on the left.

fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    let unclicked = if input.pressed { BIRD_START } else { current };
    input.click.map_or(unclicked, |at| at - 0.5 * BIRD_SIZE)
}
