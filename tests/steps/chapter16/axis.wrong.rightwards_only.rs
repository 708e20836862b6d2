// Assumes that a's end is always the first to arrive.

pub fn touch_times(
    a_start: f32,
    a_end: f32,
    b_start: f32,
    b_end: f32,
    speed: f32,
) -> Option<Times> {
    if speed == 0.0 {
        return (a_start <= b_end && b_start <= a_end).then_some(Times::ALWAYS);
    }
    Some(Times {
        enter: (b_start - a_end) / speed,
        leave: (b_end - a_start) / speed,
    })
}
