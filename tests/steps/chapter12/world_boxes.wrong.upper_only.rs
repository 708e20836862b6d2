// Forgets the lower pipe.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    overlaps(bird, world_box(pair.position, pair.upper.local_box()))
}
