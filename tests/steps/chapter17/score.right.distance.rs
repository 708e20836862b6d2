// Asks whether the edge is less than one move behind the line.

pub fn passed(pair: &PipePair, bird_left: f32) -> bool {
    (0.0..pair.speed).contains(&(bird_left - pair.right()))
}
