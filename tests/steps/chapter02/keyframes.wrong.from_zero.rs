// Measures every move's time from 0, and not from the move's own start.

fn sample(keys: &[Keyframe], time: f32, ease: fn(f32) -> f32) -> f32 {
    if time <= keys[0].time {
        return keys[0].value;
    }
    for pair in keys.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if time < to.time {
            // ANCHOR: mistake
            let t = time / to.time;
            // ANCHOR_END: mistake
            return lerp(from.value, to.value, ease(t));
        }
    }
    keys[keys.len() - 1].value
}
