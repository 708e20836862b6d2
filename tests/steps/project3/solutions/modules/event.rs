//! What can happen in a tick.

use platform::Rect;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Served,
    Bounced,
    Broke(Rect),
    Returned,
    Lost,
    Died,
    Won,
    Caught,
}

impl Event {
    pub fn name(self) -> &'static str {
        match self {
            Event::Served => "served",
            Event::Bounced => "bounced",
            Event::Broke(_) => "broke",
            Event::Returned => "returned",
            Event::Lost => "lost",
            Event::Died => "died:fell",
            Event::Won => "won",
            Event::Caught => "caught",
        }
    }
}
