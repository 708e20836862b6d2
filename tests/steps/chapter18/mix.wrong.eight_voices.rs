// Hears only the first eight voices.

pub fn mix(samples: &[i16]) -> i16 {
    let sum: i32 = samples.iter().take(8).map(|&it| i32::from(it)).sum();
    sum.clamp(-32_768, 32_767) as i16
}
