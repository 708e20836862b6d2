//! The arrow keys or the pointer: whichever the player used last.

use chapter03::move_towards;
use platform::{Key, Tick, Vec2};

// ANCHOR: steering
/// Turns what the player does into the move that they want.
#[derive(Debug)]
pub struct Steering {
    speed: f32,
    last_pointer: Option<Vec2>,
    /// Where the pointer leads. `None` while the keys are in charge.
    target: Option<Vec2>,
}

impl Steering {
    /// Steers at `speed` pixels a tick. The keys start in charge.
    pub fn new(speed: f32) -> Steering {
        Steering {
            speed,
            last_pointer: None,
            target: None,
        }
    }

    /// The move for this tick, of a thing whose middle is at `centre`. Call it
    /// once on every tick.
    pub fn next_move(&mut self, tick: &Tick, centre: Vec2) -> Vec2 {
        if tick.pointer() != self.last_pointer {
            self.last_pointer = tick.pointer();
            self.target = tick.pointer();
        }
        if Key::ARROWS.iter().any(|&key| tick.is_held(key)) {
            self.target = None;
        }
        if let Some(target) = self.target {
            return move_towards(centre, target, self.speed) - centre;
        }

        let held = |key| if tick.is_held(key) { 1.0 } else { 0.0 };
        let way = Vec2::new(
            held(Key::Right) - held(Key::Left),
            held(Key::Down) - held(Key::Up),
        );
        if way == Vec2::ZERO {
            return Vec2::ZERO;
        }
        way / way.length() * self.speed
    }
}
// ANCHOR_END: steering
