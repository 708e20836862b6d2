// Spends the points ten at a time.

pub fn pace(score: u32) -> f32 {
    let (mut pace, mut left) = (GROUND_SPEED, score);
    while left >= POINTS_PER_RISE && pace < TOP_PACE {
        left -= POINTS_PER_RISE;
        pace += RISE;
    }
    pace
}
