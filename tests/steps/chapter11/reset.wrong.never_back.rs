// Only ever moves the pair to the right.

fn reset(pair: &mut PipePair, gap: Gap) {
    pair.position.x = pair.position.x.max(WIDTH as f32);
    pair.speed = GROUND_SPEED;
    pair.set_gap(gap);
}
