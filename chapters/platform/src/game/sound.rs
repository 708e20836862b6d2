//! One tick's worth of sound.

use std::fmt;

/// How many samples make a second of sound.
pub const SAMPLE_RATE: u32 = 48_000;
/// How many samples [`Tick::sound`](crate::Tick::sound) holds: a sixtieth of a second.
pub const SAMPLES_PER_TICK: usize = 800;

pub(crate) struct Samples(pub [i16; SAMPLES_PER_TICK]);

impl Default for Samples {
    fn default() -> Self {
        Self([0; SAMPLES_PER_TICK])
    }
}

// A printed `Tick` should fit on a screen.
impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let peak = self.0.iter().map(|sample| sample.unsigned_abs()).max();
        f.debug_struct("Samples")
            .field("peak", &peak.unwrap_or(0))
            .finish_non_exhaustive()
    }
}
