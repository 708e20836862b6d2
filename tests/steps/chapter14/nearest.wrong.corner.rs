// Gives the nearest corner, though a point on an edge may be nearer.

fn nearest_point(rect: Rect, point: Vec2) -> Vec2 {
    let centre = rect.centre();
    let x = if point.x < centre.x {
        rect.x
    } else {
        rect.right()
    };
    let y = if point.y < centre.y {
        rect.y
    } else {
        rect.bottom()
    };
    Vec2::new(x, y)
}
