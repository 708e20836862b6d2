// Measures the shared part, and rules out the four ways to miss.

fn spans_overlap(a_start: f32, a_end: f32, b_start: f32, b_end: f32) -> bool {
    a_end.min(b_end) - a_start.max(b_start) > 0.0
}

fn overlaps(a: Rect, b: Rect) -> bool {
    !(a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y)
}
