// Makes each sound quieter when another joins it.

pub fn mix(samples: &[i16]) -> i16 {
    let sum: i32 = samples.iter().map(|&sample| i32::from(sample)).sum();
    (sum / samples.len().max(1) as i32) as i16
}
