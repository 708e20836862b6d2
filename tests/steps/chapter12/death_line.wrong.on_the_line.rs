// Kills a bird that is exactly on the line.

fn land(bird: &mut Bird, line: f32) -> bool {
    if bird.rect().bottom() >= line {
        bird.position.y = line - 24.0;
        bird.speed = 0.0;
        return true;
    }
    false
}
