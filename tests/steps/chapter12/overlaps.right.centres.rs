// Compares the distance between the middles with the half lengths.

fn spans_overlap(a_start: f32, a_end: f32, b_start: f32, b_end: f32) -> bool {
    ((a_start + a_end) / 2.0 - (b_start + b_end) / 2.0).abs()
        < (a_end - a_start) / 2.0 + (b_end - b_start) / 2.0
}

fn overlaps(a: Rect, b: Rect) -> bool {
    let apart = a.centre() - b.centre();
    let reach = (a.size() + b.size()) * 0.5;
    apart.x.abs() < reach.x && apart.y.abs() < reach.y
}
