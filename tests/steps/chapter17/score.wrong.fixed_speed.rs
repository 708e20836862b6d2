// Assumes that every pair moves 4 pixels a tick.

pub fn passed(pair: &PipePair, bird_left: f32) -> bool {
    pair.right() + 4.0 > bird_left && pair.right() <= bird_left
}
