// Clips after each voice, so a later one cannot cancel the excess.

pub fn mix(samples: &[i16]) -> i16 {
    samples.iter().copied().fold(0, i16::saturating_add)
}
