//! Chapter 16: a gnat flies past a bird that holds still.

use chapter01::BIRD_SIZE;
use chapter13::touches;
use chapter16::{GNAT, time_of_impact};
use platform::{Rect, Vec2};
use serde_json::{Value, json};

use super::rect_json;

/// Ends the flight of a gnat that is too slow to leave.
const MOST_TICKS: usize = 400;

/// The gnat's box on each tick until it has passed x = 0, and when each test first sees it.
pub fn flight(bird_at: Vec2, gnat_at: Vec2, speed: f32) -> Value {
    let bird = Rect::at(bird_at, BIRD_SIZE);
    let step = Vec2::new(-speed, 0.0);
    let gnat_after = |ticks: f32| Rect::at(gnat_at + step * ticks, GNAT.size);

    let last = (0..MOST_TICKS).find(|&tick| gnat_after(tick as f32).right() < 0.0);
    let gnats: Vec<Rect> = (0..=last.unwrap_or(MOST_TICKS))
        .map(|tick| gnat_after(tick as f32))
        .collect();

    // Tick `before + 1` takes the gnat on from `gnats[before]`.
    let impact = gnats.iter().enumerate().find_map(|(before, &gnat)| {
        let time = time_of_impact(bird, Vec2::ZERO, gnat, step)?;
        let gnat = rect_json(gnat_after(before as f32 + time));
        Some(json!({ "tick": before + 1, "time": time, "gnat": gnat }))
    });
    json!({
        "bird": rect_json(bird),
        "gnats": gnats.iter().copied().map(rect_json).collect::<Value>(),
        "seenTick": gnats.iter().position(|&gnat| touches(bird, gnat)),
        "impact": impact,
    })
}
