// Rises one point late.

pub fn pace(score: u32) -> f32 {
    let rises = score.saturating_sub(1) / POINTS_PER_RISE;
    (GROUND_SPEED + rises as f32 * RISE).min(TOP_PACE)
}
