// Rises a little with every point.

pub fn pace(score: u32) -> f32 {
    let rises = score as f32 / POINTS_PER_RISE as f32;
    (GROUND_SPEED + rises * RISE).min(TOP_PACE)
}
