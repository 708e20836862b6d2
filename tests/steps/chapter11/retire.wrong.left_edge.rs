// Tests the left edge, so a pair vanishes in plain sight.

// ANCHOR: mistake
fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    while let Some(pair) = pairs.remove_first(|pair| pair.position.x <= 0.0) {
        pool.put(pair);
    }
}
// ANCHOR_END: mistake
