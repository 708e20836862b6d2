//! The better you do, the faster it comes.

use chapter07::GROUND_SPEED;

// ANCHOR: limits
/// The points from one rise in pace to the next.
const POINTS_PER_RISE: u32 = 10;
/// What each rise adds, in pixels a tick.
pub const RISE: f32 = 0.25;
/// The fastest that the world ever goes by, in pixels a tick.
pub const TOP_PACE: f32 = 6.0;
// ANCHOR_END: limits

// ANCHOR: pace
/// How fast the world goes by at this `score`, in pixels a tick.
pub fn pace(score: u32) -> f32 {
    let rises = score / POINTS_PER_RISE;
    (GROUND_SPEED + rises as f32 * RISE).min(TOP_PACE)
}
// ANCHOR_END: pace
