// Adds in an i16, which panics.

pub fn mix(samples: &[i16]) -> i16 {
    samples.iter().sum()
}
