// Takes every move to be a pixel or more.

fn passed(pair: &PipePair, bird_left: f32) -> bool {
    let behind = bird_left - pair.right();
    behind >= 0.0 && behind < pair.speed.max(1.0)
}
