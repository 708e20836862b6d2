//! What can happen on a tick.

use platform::Rect;

// ANCHOR: event
/// A piece of news.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Served,
    /// The ball hit a wall.
    Bounced,
    /// It hit the brick that had this box.
    Broke(Rect),
    /// It hit the paddle.
    Returned,
    /// It fell out of the world.
    Lost,
    Died,
    Won,
    /// The paddle met a star.
    Caught,
}
// ANCHOR_END: event

impl Event {
    /// Its name in the report.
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
