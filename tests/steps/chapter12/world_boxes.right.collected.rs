// Collects the two world boxes in a list, and then tests them.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let mut boxes = Vec::new();
    for pipe in [&pair.upper, &pair.lower] {
        boxes.push(world_box(pair.position, pipe.local_box()));
    }
    boxes.into_iter().any(|pipe| overlaps(bird, pipe))
}
