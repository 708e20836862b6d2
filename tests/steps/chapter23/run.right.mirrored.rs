// Works on the size of the speed, and lets a division by 0 give an endless step.

pub fn run_speed(speed: f32, way: f32, tuning: &Tuning) -> f32 {
    let top = tuning.top_speed;
    let (gain, loss) = (
        top / tuning.ticks_to_speed_up as f32,
        top / tuning.ticks_to_stop as f32,
    );
    let along = speed * way;
    if way != 0.0 && along >= 0.0 {
        way * top.clamp(along - loss, along + gain)
    } else {
        (speed.abs() - loss).max(0.0).copysign(speed)
    }
}
