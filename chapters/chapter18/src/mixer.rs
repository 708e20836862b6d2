//! All that is sounding.

use crate::voice::Voice;
use crate::{Note, mix};

const MOST_VOICES: usize = 16;

/// Plays up to 16 notes at once. One more takes the place of the oldest.
#[derive(Debug)]
pub struct Mixer {
    /// The oldest is first.
    voices: Vec<Voice>,
}

impl Mixer {
    /// A mixer with nothing to play.
    pub fn silent() -> Mixer {
        // Room from the start, so that playing never allocates.
        Mixer {
            voices: Vec::with_capacity(MOST_VOICES),
        }
    }

    // ANCHOR: mixer
    /// Starts a sound, on top of those that are playing.
    pub fn play(&mut self, sound: &[Note]) {
        for &note in sound {
            if self.voices.len() == MOST_VOICES {
                self.voices.remove(0);
            }
            self.voices.push(Voice::new(note));
        }
    }

    /// Writes the next samples over `output`. Call it on every tick.
    pub fn fill(&mut self, output: &mut [i16]) {
        let mut samples = [0; MOST_VOICES];
        for mixed in output {
            for (index, voice) in self.voices.iter_mut().enumerate() {
                samples[index] = voice.next_sample();
            }
            *mixed = mix(&samples[..self.voices.len()]);
        }
        self.voices.retain(|voice| !voice.is_over());
    }
    // ANCHOR_END: mixer
}
