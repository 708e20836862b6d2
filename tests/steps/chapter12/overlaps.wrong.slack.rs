// Wants a little more than nothing in common.

fn spans_overlap(a_start: f32, a_end: f32, b_start: f32, b_end: f32) -> bool {
    a_end.min(b_end) - a_start.max(b_start) > 0.001
}
