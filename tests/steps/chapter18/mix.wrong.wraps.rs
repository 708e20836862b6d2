// Keeps only the low 16 bits of the sum.

// ANCHOR: mistake
pub fn mix(samples: &[i16]) -> i16 {
    let mut sum = 0;
    for &sample in samples {
        sum += i32::from(sample);
    }
    sum as i16
}
// ANCHOR_END: mistake
