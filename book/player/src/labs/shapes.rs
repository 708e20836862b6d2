//! Chapters 12 and 14: boxes and circles.

use chapter12::{overlaps, spans_overlap};
use chapter14::{circle_hits_rect, circles_overlap, distance_squared, nearest_point};
use platform::{Circle, Rect};
use serde_json::{Value, json};

use super::point_json;

/// Two boxes' shadows on each axis, the verdict for each axis, and the verdict for the boxes.
pub fn boxes(a: Rect, b: Rect) -> Value {
    let axis = |a: [f32; 2], b: [f32; 2]| {
        let hit = spans_overlap(a[0], a[1], b[0], b[1]);
        json!({ "a": a, "b": b, "hit": hit })
    };
    json!({
        "x": axis([a.x, a.right()], [b.x, b.right()]),
        "y": axis([a.y, a.bottom()], [b.y, b.bottom()]),
        "hit": overlaps(a, b),
    })
}

/// The distance between two circles' centres, their radii together, and the verdict.
pub fn two_circles(a: Circle, b: Circle) -> Value {
    json!({
        "to": point_json(b.centre),
        "distance": distance_squared(a.centre, b.centre).sqrt(),
        "reach": a.radius + b.radius,
        "hit": circles_overlap(a, b),
    })
}

/// The point of a box that is nearest to a circle's centre, how far it is, and the verdict.
pub fn circle_and_box(circle: Circle, rect: Rect) -> Value {
    let nearest = nearest_point(rect, circle.centre);
    json!({
        "to": point_json(nearest),
        "distance": distance_squared(nearest, circle.centre).sqrt(),
        "reach": circle.radius,
        "hit": circle_hits_rect(circle, rect),
    })
}
