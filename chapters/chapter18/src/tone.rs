//! A wave, over and over.

use platform::SAMPLE_RATE;

use crate::Wave;

// ANCHOR: tone
/// Repeats a wave, one sample at a time.
#[derive(Debug)]
pub struct Tone {
    wave: Wave,
    /// How far it is through a cycle, from 0 up to 1.
    phase: f32,
}

impl Tone {
    /// A tone at the start of a cycle.
    pub fn new(wave: Wave) -> Tone {
        Tone { wave, phase: 0.0 }
    }

    /// Gives the level now, then moves on by one sample at `pitch` hertz.
    pub fn next_level(&mut self, pitch: f32) -> f32 {
        let level = self.wave.level(self.phase);
        self.phase = (self.phase + pitch / SAMPLE_RATE as f32).fract();
        level
    }
}
// ANCHOR_END: tone
