// Looks no deeper than the ground is thick.

fn land(bird: &mut Bird, line: f32) -> bool {
    if bird.rect().bottom() > line && bird.position.y < line + 112.0 {
        bird.position.y = line - bird.rect().height;
        bird.speed = 0.0;
        return true;
    }
    false
}
