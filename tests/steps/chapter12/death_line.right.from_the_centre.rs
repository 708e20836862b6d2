// Measures from the middle of the bird, in f64.

fn land(bird: &mut Bird, line: f32) -> bool {
    let half = f64::from(bird.rect().height) / 2.0;
    let room = f64::from(line) - f64::from(bird.rect().centre().y) - half;
    if room < 0.0 {
        bird.position.y += room as f32;
        bird.speed = 0.0;
    }
    room < 0.0
}
