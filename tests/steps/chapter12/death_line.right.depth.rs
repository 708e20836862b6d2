// Lifts the bird by as much as it has sunk.

fn land(bird: &mut Bird, line: f32) -> bool {
    let depth = bird.rect().bottom() - line;
    if depth > 0.0 {
        bird.position.y -= depth;
        bird.speed = 0.0;
    }
    depth > 0.0
}
