//! A reader that turns events into sounds.

use chapter12::{Death, Events};

use crate::{CHIME, CRASH, Note, THUD};

// ANCHOR: cue
/// The event of the bird passing a pair.
#[derive(Debug)]
pub struct Point;

/// A sound that tells the player what has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The bird has won a point.
    Chime,
    /// It has flown into a pipe.
    Crash,
    /// It has hit the ground.
    Thud,
}
// ANCHOR_END: cue

impl Cue {
    /// What to play for it.
    pub fn sound(self) -> &'static [Note] {
        match self {
            Cue::Chime => CHIME,
            Cue::Crash => CRASH,
            Cue::Thud => THUD,
        }
    }
}

// ANCHOR: choose_cue
/// The one cue for this tick's events, if they need one.
pub fn choose_cue(points: &Events<Point>, deaths: &Events<Death>) -> Option<Cue> {
    match deaths.read().first() {
        Some(Death::Pipe) => Some(Cue::Crash),
        Some(Death::Ground) => Some(Cue::Thud),
        None if points.read().is_empty() => None,
        None => Some(Cue::Chime),
    }
}
// ANCHOR_END: choose_cue
