// Lets still spans touch across a tiny gap.

fn touch_times(a_start: f32, a_end: f32, b_start: f32, b_end: f32, speed: f32) -> Option<Times> {
    if speed == 0.0 {
        return (a_start <= b_end + 0.001 && b_start <= a_end + 0.001).then_some(Times::ALWAYS);
    }
    let (one, other) = ((b_start - a_end) / speed, (b_end - a_start) / speed);
    Some(Times {
        enter: one.min(other),
        leave: one.max(other),
    })
}
