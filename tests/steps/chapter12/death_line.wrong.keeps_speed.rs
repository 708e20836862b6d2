// Moves the bird back, but lets its speed grow for ever.

fn land(bird: &mut Bird, line: f32) -> bool {
    let landed = bird.rect().bottom() > line;
    bird.position.y = bird.position.y.min(line - 24.0);
    landed
}
