//! A player that sees nothing but a report's shapes.

use platform::{Input, Report};

/// Where the bot keeps the bird's bottom when it can: near the middle of all possible gaps.
const CRUISE: f32 = 320.0;
/// The least room under an upper pipe for the bird, the rise of a flap, and a tilted wing.
const HEADROOM: f32 = 86.0;
/// The least room over a lower pipe for one more tick of falling, and a tilted beak.
const FOOTROOM: f32 = 14.0;

/// The input that flies the bird through the next gap, given the last tick's report.
pub fn bot(report: &Report) -> Input {
    let Some(bird) = report.rects("bird").next() else {
        return Input::NONE;
    };
    let mut ahead = report.rects("pipe").filter(|pipe| pipe.right() > bird.x);
    let lowest = match (ahead.next(), ahead.next()) {
        (Some(upper), Some(lower)) => CRUISE
            .max(upper.bottom() + HEADROOM)
            .min(lower.y - FOOTROOM),
        _ => CRUISE,
    };
    Input::new(bird.bottom() > lowest, None)
}
