// Tests the bird where it is drawn, and not where it is.

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let bird = Rect {
        y: bird.y.floor(),
        ..bird
    };
    let upper = world_box(pair.position, pair.upper.local_box());
    let lower = world_box(pair.position, pair.lower.local_box());
    overlaps(bird, upper) || overlaps(bird, lower)
}
