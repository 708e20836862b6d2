// Takes each move that has begun, and scales both times before it subtracts.

fn sample(keys: &[Keyframe], time: f32, ease: fn(f32) -> f32) -> f32 {
    let mut value = keys[0].value;
    for (from, to) in keys
        .iter()
        .zip(&keys[1..])
        .filter(|(from, _)| from.time < time)
    {
        let rate = 1.0 / (to.time - from.time);
        let t = (time * rate - from.time * rate).min(1.0);
        value = lerp(from.value, to.value, ease(t));
    }
    value
}
