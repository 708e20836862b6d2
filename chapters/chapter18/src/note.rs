//! A sound as data.

use platform::SAMPLE_RATE;

use crate::Wave;

/// Nobody can hear a higher pitch, in hertz.
const HIGHEST_PITCH: f32 = 20_000.0;

/// What to play. A sound is a list of these, and can be a `const`.
///
/// A pitch is kept within 0 to 20,000 hertz, and a volume within 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub(crate) wave: Wave,
    pub(crate) pitch: f32,
    pub(crate) end_pitch: f32,
    pub(crate) volume: f32,
    // These four are counted in samples.
    pub(crate) delay: u32,
    pub(crate) length: u32,
    pub(crate) attack: u32,
    pub(crate) slide_length: u32,
}

impl Note {
    /// A steady `pitch`, in hertz, that lasts `seconds`. It has a volume of 0.2,
    /// fades in for 0.005 seconds, and fades out for the rest.
    pub const fn new(wave: Wave, pitch: f32, seconds: f32) -> Note {
        let pitch = pitch.clamp(0.0, HIGHEST_PITCH);
        Note {
            wave,
            pitch,
            end_pitch: pitch,
            volume: 0.2,
            delay: 0,
            length: samples(seconds),
            attack: samples(0.005),
            slide_length: 0,
        }
    }

    /// The same note, but it slides to `pitch` in its first `seconds`.
    pub const fn slide_to(mut self, pitch: f32, seconds: f32) -> Note {
        self.end_pitch = pitch.clamp(0.0, HIGHEST_PITCH);
        self.slide_length = samples(seconds);
        self
    }

    /// The same note at another volume. Notes that sound together should add up
    /// to 1 at most.
    pub const fn volume(mut self, volume: f32) -> Note {
        self.volume = volume.clamp(0.0, 1.0);
        self
    }

    /// The same note, but it fades in for `seconds`, or for half of its length
    /// if that is less.
    pub const fn attack(mut self, seconds: f32) -> Note {
        self.attack = samples(seconds);
        self
    }

    /// The same note, but it begins `seconds` after it is played.
    pub const fn after(mut self, seconds: f32) -> Note {
        self.delay = samples(seconds);
        self
    }
}

/// The nearest whole number of samples.
const fn samples(seconds: f32) -> u32 {
    (seconds * SAMPLE_RATE as f32).round() as u32
}
