//! The game's sounds. Change a number, and listen.

use crate::{Note, Wave};

// ANCHOR: flap
/// A short chirp that rises, as the bird does.
pub const FLAP: &[Note] = &[Note::new(Wave::Triangle, 320.0, 0.12).slide_to(560.0, 0.08)];
// ANCHOR_END: flap

// ANCHOR: others
/// Two clear notes. The second begins while the first still rings.
pub const CHIME: &[Note] = &[
    Note::new(Wave::Round, 784.0, 0.16).volume(0.15),
    Note::new(Wave::Round, 1046.5, 0.3).volume(0.15).after(0.07),
];

/// A crunch, over a note that sinks.
pub const CRASH: &[Note] = &[
    Note::new(Wave::Noise, 3.0, 0.2).slide_to(1.0, 0.2),
    Note::new(Wave::Triangle, 330.0, 0.38).slide_to(110.0, 0.3),
];

/// A low bump, with a little dust.
pub const THUD: &[Note] = &[
    Note::new(Wave::Noise, 1.0, 0.1).volume(0.15),
    Note::new(Wave::Triangle, 200.0, 0.22).slide_to(70.0, 0.15),
];
// ANCHOR_END: others
