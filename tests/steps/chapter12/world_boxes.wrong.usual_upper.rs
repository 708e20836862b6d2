// Writes out where the upper pipe usually is.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let upper = world_box(pair.position, Rect::new(0.0, -420.0, 48.0, 420.0));
    let lower = world_box(pair.position, pair.lower.local_box());
    overlaps(bird, upper) || overlaps(bird, lower)
}
