// Counts only two of the four edges.

fn touches(a: Rect, b: Rect) -> bool {
    a.x <= b.right() && b.x < a.right() && a.y <= b.bottom() && b.y < a.bottom()
}
