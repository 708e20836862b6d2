// Retires at most one pair.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    if let Some(pair) = pairs.remove_first(|pair| pair.right() <= 0.0) {
        pool.put(pair);
    }
}
