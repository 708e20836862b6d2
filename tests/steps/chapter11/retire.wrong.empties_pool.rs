// Starts from an empty pool each time that a pair leaves.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    if pairs.children().iter().any(|pair| pair.right() <= 0.0) {
        *pool = Pool::empty();
    }
    while let Some(pair) = pairs.remove_first(|pair| pair.right() <= 0.0) {
        pool.put(pair);
    }
}
