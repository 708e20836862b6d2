// One branch for each side.

fn nearest_point(rect: Rect, point: Vec2) -> Vec2 {
    let mut nearest = point;
    if point.x < rect.x {
        nearest.x = rect.x;
    } else if point.x > rect.x + rect.width {
        nearest.x = rect.x + rect.width;
    }
    nearest.y = point.y.min(rect.bottom()).max(rect.y);
    nearest
}
