//! If any point of a box is inside a circle, the nearest one is.

use platform::{Circle, Rect, Vec2};

use crate::distance_squared;

// ANCHOR: nearest_point
/// The point of `rect`, on its edge or inside it, that is nearest to `point`.
pub fn nearest_point(rect: Rect, point: Vec2) -> Vec2 {
    Vec2::new(
        point.x.clamp(rect.x, rect.right()),
        point.y.clamp(rect.y, rect.bottom()),
    )
}
// ANCHOR_END: nearest_point

// ANCHOR: circle_hits_rect
/// Do a circle and a box share some area? Meeting at one point is not enough.
pub fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let nearest = nearest_point(rect, circle.centre);
    distance_squared(nearest, circle.centre) < circle.radius * circle.radius
}
// ANCHOR_END: circle_hits_rect
