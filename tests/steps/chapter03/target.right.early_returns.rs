// Deals with no input first, and works on x and y apart.

fn choose_target(current: Vec2, input: &Input) -> Vec2 {
    if !input.pressed {
        return current;
    }
    let Some(point) = input.click else {
        return BIRD_START;
    };
    Vec2::new(point.x - BIRD_SIZE.x * 0.5, point.y - BIRD_SIZE.y * 0.5)
}
