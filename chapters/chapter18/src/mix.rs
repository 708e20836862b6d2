//! Sounds that play together add up.

// ANCHOR: mix
/// Makes one sample from those that the voices give at the same moment.
pub fn mix(samples: &[i16]) -> i16 {
    let mut sum = 0;
    for &sample in samples {
        sum += i32::from(sample);
    }
    sum.clamp(i32::from(i16::MIN), i32::from(i16::MAX)) as i16
}
// ANCHOR_END: mix
