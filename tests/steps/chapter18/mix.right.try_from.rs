// Asks whether the sum fits.

pub fn mix(samples: &[i16]) -> i16 {
    let sum: i32 = samples.iter().map(|&sample| i32::from(sample)).sum();
    i16::try_from(sum).unwrap_or(if sum < 0 { i16::MIN } else { i16::MAX })
}
