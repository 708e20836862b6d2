// Waits for the edge to land exactly on the line, which it does at speed 4.

// ANCHOR: mistake
pub fn passed(pair: &PipePair, bird_left: f32) -> bool {
    pair.right() == bird_left
}
// ANCHOR_END: mistake
