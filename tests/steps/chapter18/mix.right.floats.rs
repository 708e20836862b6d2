// A cast from a float stops at the ends of an i16 by itself.

pub fn mix(samples: &[i16]) -> i16 {
    samples.iter().map(|&sample| f32::from(sample)).sum::<f32>() as i16
}
