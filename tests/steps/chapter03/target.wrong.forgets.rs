// Forgets the target as soon as the click's frame is over.

fn choose_target(_current: Vec2, input: &Input) -> Vec2 {
    input
        .click
        .map_or(BIRD_START, |point| point - BIRD_SIZE / 2.0)
}
