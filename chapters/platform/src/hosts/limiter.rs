//! Turns down a sound that is too loud, as a mistake in a mixer may well be.

use crate::SAMPLES_PER_TICK;

/// Of full scale: the most for any sample, and for a tick's root mean square.
const HIGHEST_PEAK: f32 = 0.5;
const HIGHEST_LEVEL: f32 = 0.25;
/// The gain's change for each sample. It can fall all the way in a millisecond, and takes half a
/// second to come back.
const FALL: f32 = 1.0 / 48.0;
const RISE: f32 = 1.0 / 24_000.0;

/// It scales, and does not clip, so a mistake still sounds like itself.
pub struct Limiter {
    gain: f32,
    output: Vec<f32>,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            gain: 1.0,
            output: Vec::new(),
        }
    }

    /// The same samples, with 1 as full scale. A sound within the limits is not changed.
    pub fn limit(&mut self, samples: &[i16]) -> &[f32] {
        self.output.clear();
        let scaled = samples.iter().map(|&sample| f32::from(sample) / 32_768.0);
        self.output.extend(scaled);
        for tick in self.output.chunks_mut(SAMPLES_PER_TICK) {
            let safe_gain = (HIGHEST_PEAK / peak(tick))
                .min(HIGHEST_LEVEL / level(tick))
                .min(1.0);
            for sample in tick {
                self.gain = safe_gain.clamp(self.gain - FALL, self.gain + RISE);
                *sample = (*sample * self.gain).clamp(-HIGHEST_PEAK, HIGHEST_PEAK);
            }
        }
        &self.output
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(high: i16, low: i16) -> Vec<i16> {
        [[high; 50], [low; 50]].concat().repeat(480)
    }

    #[test]
    fn the_loudest_sound_is_a_quarter_as_loud_within_a_millisecond() {
        let mut limiter = Limiter::new();
        let heard = limiter.limit(&square(i16::MAX, i16::MIN));
        assert_eq!(peak(&heard[..48]), 0.5);
        assert!(heard[48..].iter().all(|it| (it.abs() - 0.25).abs() < 0.001));
    }

    #[test]
    fn a_fair_sound_is_left_alone_even_after_a_loud_one() {
        let fair = square(4096, -8192);
        let expected = [[0.125; 50], [-0.25; 50]].concat().repeat(480);
        let mut limiter = Limiter::new();
        assert!(limiter.limit(&[0; 800]) == [0.0; 800]);
        assert!(limiter.limit(&fair) == expected);
        limiter.limit(&square(i16::MAX, i16::MIN));
        assert!(limiter.limit(&fair)[24_000..] == expected[24_000..]);
    }

    #[test]
    fn a_spike_is_halved() {
        let mut spike = [0; 800];
        spike[400..402].copy_from_slice(&[i16::MIN, 16_384]);
        assert_eq!(Limiter::new().limit(&spike)[400..402], [-0.5, 0.25]);
    }
}
