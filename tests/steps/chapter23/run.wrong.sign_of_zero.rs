// Forgets that the `signum` of 0 is 1, so it can never set off to the left.

pub fn run_speed(speed: f32, way: f32, tuning: &Tuning) -> f32 {
    let top = tuning.top_speed;
    let (target, ticks) = if speed.signum() != way {
        (0.0, tuning.ticks_to_stop)
    } else if speed.abs() > top {
        (way * top, tuning.ticks_to_stop)
    } else {
        (way * top, tuning.ticks_to_speed_up)
    };
    if ticks == 0 {
        return target;
    }
    let step = top / ticks as f32;
    if speed < target {
        (speed + step).min(target)
    } else {
        (speed - step).max(target)
    }
}
