//! The shape of one cycle of a sound.

use chapter02::lerp;

// ANCHOR: wave
/// A shape that a tone repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    /// Hollow and buzzing. It sounds much louder than the others.
    Square,
    /// Soft, with a little edge.
    Triangle,
    /// Pure, like a whistle. It is very nearly a sine wave.
    Round,
    /// 1,024 random levels. Give it a very low pitch: 0.5 is a rumble, 2 is a
    /// crunch, and 10 is a hiss.
    Noise,
}

impl Wave {
    /// The level, from -1 to 1, at a `phase` from 0 to 1, ends included.
    pub fn level(self, phase: f32) -> f32 {
        match self {
            Wave::Square if phase < 0.5 => 1.0,
            Wave::Square => -1.0,
            Wave::Triangle => triangle(phase),
            Wave::Round => round_off(triangle(phase)),
            Wave::Noise => noise(phase),
        }
    }
}
// ANCHOR_END: wave

/// From 0 up to 1, down to -1, and back up to 0.
fn triangle(phase: f32) -> f32 {
    if phase < 0.25 {
        4.0 * phase
    } else if phase < 0.75 {
        2.0 - 4.0 * phase
    } else {
        4.0 * phase - 4.0
    }
}

/// Blunts a triangle's points. `sin` would do, but its last digit differs from
/// one system to another.
fn round_off(level: f32) -> f32 {
    level * (1.5 - 0.5 * level * level)
}

const NOISE_LEVELS: u32 = 1024;

/// Straight lines from each random level to the next.
fn noise(phase: f32) -> f32 {
    let place = phase * NOISE_LEVELS as f32;
    let index = place as u32 % NOISE_LEVELS;
    let next = (index + 1) % NOISE_LEVELS;
    lerp(scramble(index), scramble(next), place.fract())
}

/// A level that looks random, and is always the same for one `index`.
fn scramble(index: u32) -> f32 {
    /// 2^32 divided by the golden ratio, roughly: it sends neighbours far apart.
    const SCATTER: u32 = 0x9E37_79B1;
    let mut bits = index;
    for _ in 0..3 {
        // Multiplying stirs only the higher bits, so the shift brings those down.
        bits = bits.wrapping_mul(SCATTER);
        bits ^= bits >> 15;
    }
    // The low 16 bits, as a level from -1 to 1.
    f32::from(bits as i16) / 32768.0
}
