// Asks which side the left edge was on, and is on.

fn passed(pair: &PipePair, bird_left: f32) -> bool {
    let ahead = |x: f32| f64::from(x) > f64::from(bird_left) - f64::from(chapter10::PIPE_SIZE.x);
    ahead(pair.position.x + pair.speed) && !ahead(pair.position.x)
}
