// Keeps the speed of its last life.

fn reset(pair: &mut PipePair, gap: Gap) {
    pair.position.x = WIDTH as f32;
    pair.set_gap(gap);
}
