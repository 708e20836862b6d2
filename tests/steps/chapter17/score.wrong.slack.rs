// Moves the line a little, to be sure of an edge that lands on it.

fn passed(pair: &PipePair, bird_left: f32) -> bool {
    let line = bird_left + 0.001;
    pair.right() + pair.speed > line && pair.right() <= line
}
