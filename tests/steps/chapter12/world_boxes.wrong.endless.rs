// Takes everything above and below the gap to be pipe.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let upper = world_box(pair.position, pair.upper.local_box());
    let lower = world_box(pair.position, pair.lower.local_box());
    let in_column = bird.x < upper.right() && upper.x < bird.right();
    in_column && (bird.y < upper.bottom() || bird.bottom() > lower.y)
}
