//! What can happen on a tick.

/// A piece of news.
#[derive(Clone, Copy)]
pub enum Event {
    /// The fox left the ground.
    Jumped,
}

impl Event {
    /// Its name in the report.
    pub fn name(self) -> &'static str {
        match self {
            Event::Jumped => "jumped",
        }
    }
}
