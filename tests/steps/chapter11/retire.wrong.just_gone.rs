// Looks only just past the edge.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    while let Some(pair) = pairs.remove_first(|pair| (-48.0..=0.0).contains(&pair.right())) {
        pool.put(pair);
    }
}
