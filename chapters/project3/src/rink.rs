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

const FIRST_BRICK: Rect = Rect::new(80.0, 70.0, 48.0, 20.0);
const COLUMNS: usize = 10;
const ROWS: usize = 4;

// ANCHOR: rink
pub struct Rink {
    /// The walls, and then the bricks that still stand.
    solids: Vec<Rect>,
}

impl Rink {
    pub fn new() -> Rink {
        let mut solids = WALLS.to_vec();
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let mut brick = FIRST_BRICK;
                brick.x += column as f32 * brick.width;
                brick.y += row as f32 * brick.height;
                solids.push(brick);
            }
        }
        Rink { solids }
    }

    /// Flies the ball for one tick, and takes away the bricks that it hits.
    pub fn fly(&mut self, ball: &mut Ball, events: &mut Events<Event>) {
        ball.fly(&self.solids, |hit| {
            if hit.solid < WALLS.len() {
                events.send(Event::Bounced);
            } else {
                events.send(Event::Broke(self.solids[hit.solid]));
            }
        });
        let is_broken = |solid| events.read().contains(&Event::Broke(solid));
        self.solids.retain(|&solid| !is_broken(solid));
    }
    // ANCHOR_END: rink

    pub fn bricks(&self) -> &[Rect] {
        &self.solids[WALLS.len()..]
    }

    pub fn broken(&self) -> usize {
        ROWS * COLUMNS - self.bricks().len()
    }
}

/// A brick's row, from 0 at the top.
pub fn row_of(brick: Rect) -> usize {
    ((brick.y - FIRST_BRICK.y) / brick.height) as usize
}
