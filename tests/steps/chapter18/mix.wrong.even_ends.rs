// Stops one short of the lowest sample.

pub fn mix(samples: &[i16]) -> i16 {
    let sum: i32 = samples.iter().map(|&sample| i32::from(sample)).sum();
    sum.clamp(-32_767, 32_767) as i16
}
