// Tests the box round the circle, corners and all.

// ANCHOR: mistake
fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let reach = Vec2::new(circle.radius, circle.radius);
    chapter12::overlaps(Rect::at(circle.centre - reach, reach * 2.0), rect)
}
// ANCHOR_END: mistake
