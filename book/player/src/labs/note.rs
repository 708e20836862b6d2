//! Chapter 18: one note, with its envelope and without.

use chapter18::{Envelope, Tone, Wave, slide};
use platform::{Error, Result, SAMPLE_RATE};
use serde_json::{Value, json};

/// In the order of the lab's options.
const WAVES: [Wave; 3] = [Wave::Triangle, Wave::Round, Wave::Square];
/// Longer than any attack or release that the sliders can make.
const MOST_MS: u32 = 1000;

/// The levels of a note that slides for all of its length. `attack` and `release` are in ms.
pub fn note(wave: usize, from: f32, to: f32, attack: u32, release: u32) -> Result<Value> {
    let Some(&wave) = WAVES.get(wave) else {
        return Err(Error::new(format!("the lab has no wave {wave}")));
    };
    let [attack, release] = [attack, release].map(|ms| ms.min(MOST_MS) * SAMPLE_RATE / 1000);
    let length = attack + release;

    let (mut tone, mut envelope) = (Tone::new(wave), Envelope::new(attack, release));
    let bare = Vec::from_iter((0..length).map(|age| tone.next_level(slide(from, to, age, length))));
    let faded = Vec::from_iter(bare.iter().map(|level| level * envelope.next_gain()));
    Ok(json!({ "rate": SAMPLE_RATE, "bare": bare, "faded": faded }))
}
