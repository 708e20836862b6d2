//! What can happen on a tick.

/// A piece of news.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Served,
    /// The ball hit a wall.
    Bounced,
}

impl Event {
    /// Its name in the report.
    pub fn name(self) -> &'static str {
        match self {
            Event::Served => "served",
            Event::Bounced => "bounced",
        }
    }
}
