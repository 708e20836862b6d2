// Rounds the value that it rests on.

fn sample(keys: &[Keyframe], time: f32, ease: fn(f32) -> f32) -> f32 {
    if time <= keys[0].time {
        return keys[0].value;
    }
    for pair in keys.windows(2) {
        if time < pair[1].time {
            let t = (time - pair[0].time) / (pair[1].time - pair[0].time);
            return lerp(pair[0].value, pair[1].value, ease(t));
        }
    }
    keys[keys.len() - 1].value.round()
}
