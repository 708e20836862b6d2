// Counts a shared edge as an overlap.

fn spans_overlap(a_start: f32, a_end: f32, b_start: f32, b_end: f32) -> bool {
    a_start <= b_end && b_start <= a_end
}
