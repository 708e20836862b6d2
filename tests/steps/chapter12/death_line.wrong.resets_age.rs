// Also starts the wing beat again.

fn land(bird: &mut Bird, line: f32) -> bool {
    if bird.rect().bottom() > line {
        bird.position.y = line - bird.rect().height;
        bird.speed = 0.0;
        bird.age = 0;
        return true;
    }
    false
}
