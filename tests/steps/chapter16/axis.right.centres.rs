// Finds when the centres meet, and how long the touch lasts on each side of that.

pub fn touch_times(
    a_start: f32,
    a_end: f32,
    b_start: f32,
    b_end: f32,
    speed: f32,
) -> Option<Times> {
    let apart = (b_start + b_end - a_start - a_end) / 2.0;
    let reach = (a_end - a_start + b_end - b_start) / 2.0;
    if speed.abs() < f32::EPSILON {
        return (apart.abs() <= reach).then_some(Times::ALWAYS);
    }
    let (middle, half) = (apart * speed.recip(), reach * speed.abs().recip());
    Some(Times {
        enter: middle - half,
        leave: middle + half,
    })
}
