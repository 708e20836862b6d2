// Removes the pairs, and lets them drop.

fn retire(pairs: &mut Group<PipePair>, _pool: &mut Pool<PipePair>) {
    while pairs.remove_first(|pair| pair.right() <= 0.0).is_some() {}
}
