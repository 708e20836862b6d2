//! Chapter 22: one run through a level, seen by a camera of the reader's choosing.

use chapter22::{Camera, FRAMING, Follower, Framing, middle_pixel};
use platform::{Rect, Vec2};
use serde_json::{Value, json};

use super::{point_json, rect_json};

const WORLD: Vec2 = Vec2::new(1120.0, 320.0);
const GROUND: [Rect; 2] = [
    Rect::new(0.0, 208.0, 656.0, 112.0),
    Rect::new(656.0, 160.0, 464.0, 160.0),
];
const START: Rect = Rect::new(250.0, 194.0, 12.0, 14.0);
/// In pixels a tick.
const SPEED: f32 = 2.0;

/// The run, in parts: the ticks, the heading, the height of a hop, and how much higher it ends.
const LEGS: [(u16, f32, f32, f32); 10] = [
    (30, 1.0, 0.0, 0.0),
    (30, 1.0, 32.0, 0.0),
    (30, 1.0, 32.0, 0.0),
    (40, 1.0, 0.0, 0.0),
    (12, -1.0, 0.0, 0.0),
    (57, 1.0, 0.0, 0.0),
    (36, 1.0, 32.0, 48.0),
    (29, 1.0, 0.0, 0.0),
    (30, 1.0, 32.0, 0.0),
    (6, 1.0, 0.0, 0.0),
];

/// The hero's box and heading on each tick, from tick 0.
fn run() -> Vec<(Rect, f32)> {
    let (mut ticks, mut from) = (vec![(START, 0.0)], START.position());
    for (length, heading, hop, rise) in LEGS {
        let by = Vec2::new(heading * SPEED * f32::from(length), -rise);
        for tick in 1..=length {
            let share = f32::from(tick) / f32::from(length);
            let x = from.x + heading * SPEED * f32::from(tick);
            let y = from.y + by.y * share - hop * 4.0 * share * (1.0 - share);
            ticks.push((Rect::at(Vec2::new(x, y), START.size()), heading));
        }
        from += by;
    }
    ticks
}

/// The level, and for each tick the hero, the camera's aim and the picture's top left corner.
pub fn camera(dead_zone: Rect, look_ahead: f32) -> Value {
    let framing = |dead_zone| Framing {
        dead_zone,
        look_ahead,
        ..FRAMING
    };
    let mut camera = Camera::new(framing(dead_zone), WORLD, START);
    // With a dead zone of no size at the picture's corner, that corner is the aim.
    let mut aim = Follower::new(framing(Rect::default()), middle_pixel(START));
    let ticks = run().into_iter().map(|(hero, heading)| {
        camera.follow(hero, heading);
        aim.follow(middle_pixel(hero), heading);
        json!({
            "hero": rect_json(hero),
            "aim": point_json(aim.top_left()),
            "view": rect_json(camera.view()),
        })
    });
    json!({
        "world": rect_json(Rect::at(Vec2::ZERO, WORLD)),
        "ground": GROUND.map(rect_json),
        "ticks": Vec::from_iter(ticks),
    })
}
