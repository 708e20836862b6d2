//! An animation is a few values at fixed times, with the rest filled in.

use crate::lerp;

// ANCHOR: keyframe
/// A value that an animation must have at a given time.
#[derive(Clone, Copy, Debug)]
pub struct Keyframe {
    /// When, in frames from the start.
    pub time: f32,
    /// The value at that time.
    pub value: f32,
}
// ANCHOR_END: keyframe

impl Keyframe {
    /// Makes a keyframe.
    pub const fn new(time: f32, value: f32) -> Keyframe {
        Keyframe { time, value }
    }
}

// ANCHOR: sample
/// The animation's value at `time`.
///
/// `keys` holds at least one keyframe, and their times rise. Before the first
/// keyframe and after the last, the value holds still.
pub fn sample(keys: &[Keyframe], time: f32, ease: fn(f32) -> f32) -> f32 {
    if time <= keys[0].time {
        return keys[0].value;
    }
    for pair in keys.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if time < to.time {
            let t = (time - from.time) / (to.time - from.time);
            return lerp(from.value, to.value, ease(t));
        }
    }
    keys[keys.len() - 1].value
}
// ANCHOR_END: sample
