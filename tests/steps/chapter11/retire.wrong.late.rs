// Keeps a pair whose right edge is exactly at 0.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    while let Some(pair) = pairs.remove_first(|pair| pair.right() < 0.0) {
        pool.put(pair);
    }
}
