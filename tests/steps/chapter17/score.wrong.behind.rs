// Scores on every tick for which the pair is behind the bird.

pub fn passed(pair: &PipePair, bird_left: f32) -> bool {
    pair.right() <= bird_left
}
