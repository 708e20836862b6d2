//! Two circles overlap when their centres are closer than their radii together.

use platform::{Circle, Vec2};

// ANCHOR: circles
/// The square of the distance between two points.
pub fn distance_squared(a: Vec2, b: Vec2) -> f32 {
    let way = b - a;
    way.x * way.x + way.y * way.y
}

/// Do two circles share some area? Meeting at one point is not enough.
pub fn circles_overlap(a: Circle, b: Circle) -> bool {
    let reach = a.radius + b.radius;
    distance_squared(a.centre, b.centre) < reach * reach
}
// ANCHOR_END: circles
