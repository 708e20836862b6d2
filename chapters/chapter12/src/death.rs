//! The event that ends a run.

use crate::Events;

// ANCHOR: death
/// The bird has died, and this is why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Death {
    /// It passed the death line.
    Ground,
    /// It flew into a pipe.
    Pipe,
}
// ANCHOR_END: death

impl Death {
    /// Its name in the trace.
    pub fn name(self) -> &'static str {
        match self {
            Death::Ground => "died:ground",
            Death::Pipe => "died:pipe",
        }
    }

    /// What the player is told.
    pub fn message(self) -> &'static str {
        match self {
            Death::Ground => "You hit the ground",
            Death::Pipe => "You hit a pipe",
        }
    }
}

// ANCHOR: announce_death
/// Sends one event if the bird has `landed` or `crashed` into a pipe. The
/// ground wins a tie.
pub fn announce_death(landed: bool, crashed: bool, deaths: &mut Events<Death>) {
    if landed {
        deaths.send(Death::Ground);
    } else if crashed {
        deaths.send(Death::Pipe);
    }
}
// ANCHOR_END: announce_death
