//! A reader of death events.

use crate::{Death, Events};

/// Remembers the death that stopped the game.
#[derive(Default)]
pub struct Pause {
    cause: Option<Death>,
}

impl Pause {
    /// Keeps the first death that it ever reads.
    pub fn listen(&mut self, deaths: &Events<Death>) {
        if self.cause.is_none() {
            self.cause = deaths.read().first().copied();
        }
    }

    /// Why the game is paused, or `None` while it runs.
    pub fn cause(&self) -> Option<Death> {
        self.cause
    }
}
