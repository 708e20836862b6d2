// Allows for a rounding error that is not there.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    while let Some(pair) = pairs.remove_first(|pair| pair.right() < 0.001) {
        pool.put(pair);
    }
}
