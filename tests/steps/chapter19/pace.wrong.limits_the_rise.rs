// Limits what is added, and not the sum.

pub fn pace(score: u32) -> f32 {
    let rises = score / POINTS_PER_RISE;
    GROUND_SPEED + (rises as f32 * RISE).min(TOP_PACE)
}
