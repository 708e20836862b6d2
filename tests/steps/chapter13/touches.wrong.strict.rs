// Is the test of chapter 12, which misses shared edges.

fn touches(a: Rect, b: Rect) -> bool {
    chapter12::overlaps(a, b)
}
