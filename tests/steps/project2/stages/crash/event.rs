//! What can happen on a tick.

use crate::obstacle::Kind;

/// A piece of news.
#[derive(Clone, Copy)]
pub enum Event {
    /// The fox left the ground.
    Jumped,
    /// An obstacle of this kind ended the run.
    Died(Kind),
}

impl Event {
    /// Its name in the report.
    pub fn name(self) -> &'static str {
        match self {
            Event::Jumped => "jumped",
            Event::Died(Kind::Stump) => "died:stump",
            Event::Died(Kind::Crow) => "died:crow",
            Event::Died(Kind::River) => "died:river",
        }
    }
}
