// Compares the distance between the middles with the half sizes.

fn touches(a: Rect, b: Rect) -> bool {
    let apart = b.centre() - a.centre();
    2.0 * apart.x.abs() <= a.width + b.width && 2.0 * apart.y.abs() <= a.height + b.height
}
