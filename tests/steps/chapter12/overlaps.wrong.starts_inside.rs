// Asks whether one span starts inside the other, which misses equal starts.

// ANCHOR: mistake
fn spans_overlap(a_start: f32, a_end: f32, b_start: f32, b_end: f32) -> bool {
    let a_starts_in_b = a_start > b_start && a_start < b_end;
    let b_starts_in_a = b_start > a_start && b_start < a_end;
    a_starts_in_b || b_starts_in_a
}
// ANCHOR_END: mistake
