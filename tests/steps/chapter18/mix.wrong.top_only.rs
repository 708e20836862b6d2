// Clips at the top, and wraps at the bottom.

pub fn mix(samples: &[i16]) -> i16 {
    let sum: i32 = samples.iter().map(|&sample| i32::from(sample)).sum();
    sum.min(32_767) as i16
}
