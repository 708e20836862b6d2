//! Two boxes overlap when their shadows overlap on both axes.

use platform::Rect;

// ANCHOR: overlaps
/// Do two stretches of one axis share some length? Meeting at an end is not
/// enough.
pub fn spans_overlap(a_start: f32, a_end: f32, b_start: f32, b_end: f32) -> bool {
    a_start < b_end && b_start < a_end
}

/// Do two boxes share some area? Sharing an edge or a corner is not enough.
pub fn overlaps(a: Rect, b: Rect) -> bool {
    let on_x = spans_overlap(a.x, a.right(), b.x, b.right());
    let on_y = spans_overlap(a.y, a.bottom(), b.y, b.bottom());
    on_x && on_y
}
// ANCHOR_END: overlaps
