// Wants one pipe or the other, and not both.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let upper = world_box(pair.position, pair.upper.local_box());
    let lower = world_box(pair.position, pair.lower.local_box());
    overlaps(bird, upper) != overlaps(bird, lower)
}
