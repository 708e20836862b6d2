//! What can happen on a tick.

use crate::obstacle::Kind;

// ANCHOR: event
/// A piece of news.
#[derive(Clone, Copy)]
pub enum Event {
    /// The fox left the ground.
    Jumped,
    /// An obstacle is behind the fox.
    Scored,
    /// An obstacle of this kind ended the run.
    Died(Kind),
}
// ANCHOR_END: event

impl Event {
    /// Its name in the report.
    pub fn name(self) -> &'static str {
        match self {
            Event::Jumped => "jumped",
            Event::Scored => "scored",
            Event::Died(Kind::Stump) => "died:stump",
            Event::Died(Kind::Crow) => "died:crow",
            Event::Died(Kind::River) => "died:river",
        }
    }
}
