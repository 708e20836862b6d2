// Compares the left edge with the width.

fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    loop {
        match pairs.remove_first(|pair| -pair.position.x >= chapter10::PIPE_SIZE.x) {
            Some(pair) => pool.put(pair),
            None => break,
        }
    }
}
