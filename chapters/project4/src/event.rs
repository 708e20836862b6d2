//! What can happen in a tick.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jumped,
    Dashed,
    Recharged,
    Spiked,
    Fell,
    ReachedGoal,
}

impl Event {
    /// Its name in the report.
    pub fn name(self) -> &'static str {
        match self {
            Event::Jumped => "jumped",
            Event::Dashed => "own:dash",
            Event::Recharged => "recharged",
            Event::Spiked => "died:spikes",
            Event::Fell => "died:fell",
            Event::ReachedGoal => "goal",
        }
    }
}
