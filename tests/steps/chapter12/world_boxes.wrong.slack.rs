// Shaves a little off the bird.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let bird = Rect {
        width: bird.width - 0.001,
        ..bird
    };
    let upper = world_box(pair.position, pair.upper.local_box());
    let lower = world_box(pair.position, pair.lower.local_box());
    overlaps(bird, upper) || overlaps(bird, lower)
}
