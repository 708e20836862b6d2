//! All that is solid.

use chapter12::Events;
use chapter20::Ball;
use platform::Rect;

use crate::event::Event;

/// The inner faces of the side walls.
pub const LEFT: f32 = 16.0;
pub const RIGHT: f32 = 624.0;
/// The sides go on below the world, so that a falling ball cannot get round them.
const WALLS: [Rect; 3] = [
    Rect::new(0.0, 0.0, LEFT, 400.0),
    Rect::new(RIGHT, 0.0, 16.0, 400.0),
    Rect::new(0.0, 0.0, 640.0, 30.0),
];

pub struct Rink {
    solids: Vec<Rect>,
}

impl Rink {
    pub fn new() -> Rink {
        let solids = WALLS.to_vec();
        Rink { solids }
    }

    /// Flies the ball for one tick.
    pub fn fly(&mut self, ball: &mut Ball, events: &mut Events<Event>) {
        ball.fly(&self.solids, |_| events.send(Event::Bounced));
    }
}
