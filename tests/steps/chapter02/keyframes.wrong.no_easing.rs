// Never calls `ease`.

fn sample(keys: &[Keyframe], time: f32, _ease: fn(f32) -> f32) -> f32 {
    let mut value = keys[0].value;
    for pair in keys.windows(2).filter(|pair| time > pair[0].time) {
        let t = (time - pair[0].time) / (pair[1].time - pair[0].time);
        value = lerp(pair[0].value, pair[1].value, t.min(1.0));
    }
    value
}
