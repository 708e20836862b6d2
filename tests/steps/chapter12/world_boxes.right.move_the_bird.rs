// Brings the bird into the pair's coordinates instead.

fn world_box(parent: Vec2, local: Rect) -> Rect {
    Rect {
        x: local.x + parent.x,
        y: local.y + parent.y,
        ..local
    }
}

fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let bird = Rect::at(bird.position() - pair.position, bird.size());
    [&pair.lower, &pair.upper]
        .iter()
        .any(|pipe| overlaps(pipe.local_box(), bird))
}
