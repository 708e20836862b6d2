//! A reader of death events.

use crate::{Death, Events};

// ANCHOR: pause
/// Remembers the death that stopped the game.
#[derive(Debug, Default)]
pub struct Pause {
    cause: Option<Death>,
}
// ANCHOR_END: pause

impl Pause {
    // ANCHOR: listen
    /// Keeps the first death that it ever reads.
    pub fn listen(&mut self, deaths: &Events<Death>) {
        if self.cause.is_none() {
            self.cause = deaths.read().first().copied();
        }
    }
    // ANCHOR_END: listen

    /// Why the game is paused, or `None` while it runs.
    pub fn cause(&self) -> Option<Death> {
        self.cause
    }
}
