// Uses the usual size in place of the size of the box.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let bird = Rect::at(bird.position(), chapter01::BIRD_SIZE);
    let upper = world_box(pair.position, pair.upper.local_box());
    let lower = world_box(pair.position, pair.lower.local_box());
    overlaps(bird, upper) || overlaps(bird, lower)
}
