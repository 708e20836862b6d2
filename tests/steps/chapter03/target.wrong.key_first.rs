// Looks at `pressed` first, which a click also sets.

// ANCHOR: mistake
fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    if input.pressed {
        BIRD_START
    } else if let Some(point) = input.click {
        point - BIRD_SIZE / 2.0
    } else {
        current
    }
}
// ANCHOR_END: mistake
