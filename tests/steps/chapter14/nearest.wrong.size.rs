// Uses the size where the far edges belong, which is right only at the origin.

// ANCHOR: mistake
fn nearest_point(rect: Rect, point: Vec2) -> Vec2 {
    let x = point.x.max(rect.x).min(rect.width);
    let y = point.y.max(rect.y).min(rect.height);
    Vec2::new(x, y)
}
// ANCHOR_END: mistake
