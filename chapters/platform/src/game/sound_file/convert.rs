//! From a file's rate to [`SAMPLE_RATE`].
//!
//! A new sample lies between two frames of the recording. It is a weighted sum of the frames around
//! it, and the weights (a windowed sinc) leave out whatever is too high for either rate.

use super::recording::Recording;
use super::{BLOCK, Decode};
use crate::{Error, Result, SAMPLE_RATE};
use std::f64::consts::PI;

const MOST_MINUTES: u64 = 20;
const RATE: u64 = SAMPLE_RATE as u64;
/// How many frames on each side count, at the lower of the two rates.
const REACH: u64 = 24;
/// The pitch that is halved, as a share of the lower rate. Next to nothing is left of 0.5.
const CUTOFF: f64 = 0.445;
/// The most places between two frames that have weights. Every usual rate needs fewer.
const MOST_PLACES: u64 = 1024;

/// The number of samples that a recording makes, and the way to get them.
pub fn open(name: &str, recording: Recording) -> Result<(usize, Decode)> {
    let (rate, frame_count) = (u64::from(recording.rate), recording.frame_count);
    if frame_count > MOST_MINUTES * 60 * rate {
        return Err(Error::new(format!(
            "{name} lasts over {MOST_MINUTES} minutes, which is the most that a sound may"
        )));
    }
    let sample_count = (frame_count * RATE + rate / 2) / rate;
    if sample_count == 0 {
        return Err(Error::new(format!(
            "{name} has no samples: export it again, with some sound in it"
        )));
    }
    let mut converter = Converter::new(recording);
    let decode = move |first, samples: &mut [i16]| converter.write(first as u64, samples);
    Ok((sample_count as usize, Box::new(decode)))
}

struct Converter {
    recording: Recording,
    /// How many frames on each side of a sample count.
    reach: usize,
    places: u64,
    /// A row of `2 * reach` for each place.
    weights: Vec<f32>,
    /// Room for the frames of one block.
    frames: Vec<f32>,
}

impl Converter {
    fn new(recording: Recording) -> Self {
        let rate = u64::from(recording.rate);
        let reach = (REACH * rate.max(RATE)).div_ceil(RATE).next_multiple_of(2) as usize;
        let is_enough = |places: &u64| (rate * places).is_multiple_of(RATE);
        let places = (1..MOST_PLACES).find(is_enough).unwrap_or(MOST_PLACES);
        let cutoff = CUTOFF * rate.min(RATE) as f64 / rate as f64;
        let row = |place| weights(reach, cutoff, place as f64 / places as f64);
        Self {
            recording,
            reach,
            places,
            weights: (0..places).flat_map(row).collect(),
            frames: vec![0.0; (BLOCK as u64 * rate).div_ceil(RATE) as usize + 2 * reach + 1],
        }
    }

    fn write(&mut self, first: u64, samples: &mut [i16]) {
        let rate = u64::from(self.recording.rate);
        if rate == RATE {
            let frames = &mut self.frames[..samples.len()];
            (self.recording.read)(first as usize, frames);
            for (sample, &frame) in samples.iter_mut().zip(&*frames) {
                *sample = rounded(frame);
            }
            return;
        }
        let first_frame = first * rate / RATE;
        self.read_around(first_frame as usize);
        let width = 2 * self.reach;
        for (index, sample) in (first..).zip(samples) {
            let frame = (index * rate / RATE - first_frame) as usize;
            let place = (index * rate % RATE * self.places / RATE) as usize;
            let frames = &self.frames[frame + 1..][..width];
            *sample = rounded(weighted_sum(
                frames,
                &self.weights[place * width..][..width],
            ));
        }
    }

    /// Fills `frames`, from `reach` frames before `first`.
    ///
    /// Beyond each end, the wave goes on as if turned half round its last point. Silence there
    /// would be a sudden step, and a tune that loops would click.
    fn read_around(&mut self, first: usize) {
        let frames = &mut self.frames[..];
        let start = self.reach.saturating_sub(first);
        let end = (self.recording.frame_count as usize + self.reach - first).min(frames.len());
        (self.recording.read)(first.saturating_sub(self.reach), &mut frames[start..end]);
        let last = end - 1;
        for at in 0..start {
            frames[at] = 2.0 * frames[start] - frames[(2 * start - at).min(last)];
        }
        for at in end..frames.len().min(end + self.reach) {
            frames[at] = 2.0 * frames[last] - frames[(2 * last).saturating_sub(at).max(start)];
        }
    }
}

/// The weights for a sample that is `offset` of the way from one frame to the next. They add up to 1.
fn weights(reach: usize, cutoff: f64, offset: f64) -> impl Iterator<Item = f32> {
    let weight = |index: usize| {
        let distance = (index + 1) as f64 - reach as f64 - offset;
        let (angle, edge) = (
            2.0 * PI * cutoff * distance,
            (PI * distance / reach as f64).cos(),
        );
        let blackman_window = 0.34 + 0.5 * edge + 0.16 * edge * edge;
        blackman_window
            * if angle == 0.0 {
                1.0
            } else {
                angle.sin() / angle
            }
    };
    let row = Vec::from_iter((0..2 * reach).map(weight));
    let sum: f64 = row.iter().sum();
    row.into_iter().map(move |weight| (weight / sum) as f32)
}

/// In four sums, which a processor can work on at once. The lengths are a multiple of four.
fn weighted_sum(frames: &[f32], weights: &[f32]) -> f32 {
    let (frames, weights) = (frames.as_chunks::<4>().0, weights.as_chunks::<4>().0);
    let mut sums = [0.0; 4];
    for (frames, weights) in frames.iter().zip(weights) {
        sums[0] += frames[0] * weights[0];
        sums[1] += frames[1] * weights[1];
        sums[2] += frames[2] * weights[2];
        sums[3] += frames[3] * weights[3];
    }
    sums[0] + sums[1] + sums[2] + sums[3]
}

/// What is too loud stops at the loudest.
fn rounded(level: f32) -> i16 {
    (level * 32_768.0 + 0.5_f32.copysign(level)) as i16
}
