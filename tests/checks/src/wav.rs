//! The WAV files of a failure: the expected sound, and the learner's.

use std::error::Error;
use std::f64::consts::TAU;

use hound::{SampleFormat, WavSpec, WavWriter};
use platform::SAMPLE_RATE;

use crate::{Signal, panels};

/// The highest sample in a file: a quarter of what it could hold, since a mistake can be harsh.
const LOUDEST: f64 = 8192.0;
/// The pitch on which a gain is played, in hertz.
const STEADY_PITCH: f64 = 440.0;

/// Returns the two paths, one on each line.
pub(crate) fn save(
    name: &str,
    signal: Signal,
    expected: &[f32],
    yours: &[f32],
) -> Result<String, Box<dyn Error>> {
    let expected = write(&format!("{name}.expected.wav"), signal, expected)?;
    let yours = write(&format!("{name}.yours.wav"), signal, yours)?;
    Ok(format!("{expected}\n{yours}"))
}

fn write(file: &str, signal: Signal, values: &[f32]) -> Result<String, Box<dyn Error>> {
    let path = panels::folder()?.join(file);
    let format = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut writer = WavWriter::create(&path, format)?;
    let mut cycles = 0.0;
    let mut tone = |pitch: f64| {
        let level = (cycles * TAU).sin();
        if pitch.is_finite() {
            cycles += pitch / f64::from(SAMPLE_RATE);
        }
        level
    };
    for value in values.iter().copied().map(f64::from) {
        let level = match signal {
            Signal::Level => value,
            Signal::Sample => value / 32_768.0,
            Signal::Gain => value * tone(STEADY_PITCH),
            Signal::Pitch => tone(value),
        };
        writer.write_sample((level.clamp(-1.0, 1.0) * LOUDEST) as i16)?;
    }
    writer.finalize()?;
    Ok(path.display().to_string())
}
