// Never stops rising.

pub fn pace(score: u32) -> f32 {
    let rises = score / POINTS_PER_RISE;
    GROUND_SPEED + rises as f32 * RISE
}
