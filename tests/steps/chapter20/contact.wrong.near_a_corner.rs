// Takes any axis that was apart at the start to be a side that is hit.

// ANCHOR: mistake
pub fn contact(a: Rect, by: Vec2, b: Rect) -> Option<Contact> {
    let time = chapter16::time_of_impact(a, by, b, Vec2::ZERO)?;
    let mut normal = Vec2::ZERO;
    if !spans_overlap(a.x, a.right(), b.x, b.right()) {
        normal.x = -by.x.signum();
    }
    if !spans_overlap(a.y, a.bottom(), b.y, b.bottom()) {
        normal.y = -by.y.signum();
    }
    Some(Contact { time, normal })
}
// ANCHOR_END: mistake
