// Divides by a speed of 0.

// ANCHOR: mistake
pub fn touch_times(
    a_start: f32,
    a_end: f32,
    b_start: f32,
    b_end: f32,
    speed: f32,
) -> Option<Times> {
    let (one, other) = ((b_start - a_end) / speed, (b_end - a_start) / speed);
    Some(Times {
        enter: one.min(other),
        leave: one.max(other),
    })
}
// ANCHOR_END: mistake
