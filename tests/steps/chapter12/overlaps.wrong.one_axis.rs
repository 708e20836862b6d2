// Tests the x axis alone.

fn overlaps(a: Rect, b: Rect) -> bool {
    spans_overlap(a.x, a.right(), b.x, b.right())
}
