// Counts the keyframes that have passed.

fn sample(keys: &[Keyframe], time: f32, ease: fn(f32) -> f32) -> f32 {
    let next = keys.partition_point(|key| key.time < time);
    if next == 0 || next == keys.len() {
        return keys[next.saturating_sub(1)].value;
    }
    let (from, to) = (keys[next - 1], keys[next]);
    let left = (to.time - time) / (to.time - from.time);
    lerp(from.value, to.value, ease(1.0 - left))
}
