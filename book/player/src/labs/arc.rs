//! Chapter 08: one flap.

use chapter06::GameObject;
use chapter07::GROUND_SPEED;
use chapter08::Bird;
use platform::{Result, Vec2};
use serde_json::{Value, json};

use super::point_json;

/// Ten seconds: longer than any arc that the sliders can make.
const TICKS: usize = 600;
/// A gravity such as 0.1 is not exact in binary, and can leave the bird this many pixels short.
const HAIR: f32 = 0.01;

/// The path of a bird that flaps on tick 1, a point for each tick, as seen from the ground.
pub fn arc(gravity: f32, flap_speed: f32) -> Result<Value> {
    let mut bird = Bird::new()?;
    bird.gravity = gravity;
    bird.flap_speed = flap_speed;

    let mut tops = vec![bird.position.y];
    bird.flap();
    for _ in 0..TICKS {
        bird.update();
        tops.push(bird.position.y);
    }

    // Where the bird hangs for two ticks, the peak is the second, on which its speed is 0.
    let highest = tops.iter().copied().fold(f32::INFINITY, f32::min);
    let peak = tops.iter().rposition(|&top| top <= highest + HAIR);
    let peak = peak.unwrap_or(0);
    let back = (1..=TICKS).find(|&tick| tops[tick] >= tops[0] - HAIR);
    let point = |tick: usize| point_json(Vec2::new(tick as f32 * GROUND_SPEED, tops[tick]));
    Ok(json!({
        "points": (0..=TICKS).map(point).collect::<Value>(),
        "peakTick": peak,
        "rise": tops[0] - tops[peak],
        "backTick": back,
        "atCeiling": highest == 0.0,
    }))
}
