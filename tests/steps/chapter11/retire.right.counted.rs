// Asks once for each pair in the group.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    for _ in 0..pairs.children().len() {
        match pairs.remove_first(|pair| pair.position.x <= -48.0) {
            Some(pair) => pool.put(pair),
            None => break,
        }
    }
}
