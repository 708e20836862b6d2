// Lets the bird sink a little before it counts.

fn land(bird: &mut Bird, line: f32) -> bool {
    if bird.rect().bottom() > line + 0.001 {
        bird.position.y = line - bird.rect().height;
        bird.speed = 0.0;
        return true;
    }
    false
}
