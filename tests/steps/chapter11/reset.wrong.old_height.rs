// Moves the pair, but leaves its lower pipe where the last gap put it.

// ANCHOR: mistake
fn reset(pair: &mut PipePair, gap: Gap) {
    pair.position.x = WIDTH as f32;
    pair.position.y = gap.top;
    pair.speed = GROUND_SPEED;
}
// ANCHOR_END: mistake
