// Compares a box in the world with boxes that count from the pair.

// ANCHOR: mistake
fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    overlaps(bird, pair.upper.local_box()) || overlaps(bird, pair.lower.local_box())
}
// ANCHOR_END: mistake
