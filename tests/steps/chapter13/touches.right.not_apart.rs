// Rules out the four ways to be apart.

fn touches(a: Rect, b: Rect) -> bool {
    !(a.right() < b.x || b.right() < a.x || a.bottom() < b.y || b.bottom() < a.y)
}
