// Scores twice for an edge that lands on the line.

pub fn passed(pair: &PipePair, bird_left: f32) -> bool {
    pair.right() + pair.speed >= bird_left && pair.right() <= bird_left
}
