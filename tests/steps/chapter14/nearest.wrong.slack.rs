// Takes a point that is nearly in the box to be in it.

fn nearest_point(rect: Rect, point: Vec2) -> Vec2 {
    let nearest = Vec2::new(
        point.x.clamp(rect.x, rect.right()),
        point.y.clamp(rect.y, rect.bottom()),
    );
    if (nearest - point).length() < 0.01 {
        point
    } else {
        nearest
    }
}
