// Puts the pair on a whole pixel.

fn reset(pair: &mut PipePair, gap: Gap) {
    pair.set_gap(gap);
    pair.position.x = WIDTH as f32;
    pair.position.y = pair.position.y.floor();
    pair.speed = GROUND_SPEED;
}
