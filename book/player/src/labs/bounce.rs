//! Chapter 20: one tick of a ball's flight, in a small room.

use chapter20::{Ball, advance};
use platform::{Rect, Vec2};
use serde_json::{Value, json};

use super::{point_json, rect_json};

const BALL_SIZE: Vec2 = Vec2::new(16.0, 16.0);
/// Four walls, two blocks with a seam, and a pillar.
const SOLIDS: [Rect; 7] = [
    Rect::new(0.0, 0.0, 360.0, 8.0),
    Rect::new(0.0, 232.0, 360.0, 8.0),
    Rect::new(0.0, 8.0, 8.0, 224.0),
    Rect::new(352.0, 8.0, 8.0, 224.0),
    Rect::new(112.0, 160.0, 72.0, 16.0),
    Rect::new(184.0, 160.0, 72.0, 16.0),
    Rect::new(280.0, 48.0, 32.0, 72.0),
];

/// The flight of a ball whose middle would go from `from` to `to`, if nothing were in the way.
pub fn bounce(from: Vec2, to: Vec2) -> Value {
    let mut start = Rect::at(from - BALL_SIZE / 2.0, BALL_SIZE);
    // It may have been dragged into a solid.
    advance(&mut start, Vec2::ZERO, &SOLIDS);
    let mut ball = Ball {
        rect: start,
        velocity: to - start.centre(),
    };
    let (before, mut hits) = (ball.velocity, Vec::new());
    ball.fly(&SOLIDS, |hit| {
        let (at, normal) = (rect_json(hit.at), point_json(hit.normal));
        hits.push(json!({ "at": at, "time": hit.time, "normal": normal }));
    });
    json!({
        "solids": SOLIDS.map(rect_json),
        "start": rect_json(start),
        "hits": hits,
        "end": rect_json(ball.rect),
        "before": point_json(before),
        "after": point_json(ball.velocity),
    })
}
