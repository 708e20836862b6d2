//! A jolt that dies away.

use platform::Vec2;

// ANCHOR: constants
/// What a shake's strength loses on each tick, in pixels.
const FADE: f32 = 0.5;
/// The ways that the picture is thrown, one for each tick in turn.
const DIRECTIONS: [Vec2; 4] = [
    Vec2::new(1.0, 0.5),
    Vec2::new(-1.0, -0.25),
    Vec2::new(0.5, -1.0),
    Vec2::new(-0.5, 0.75),
];
// ANCHOR_END: constants

// ANCHOR: shake
/// Says how far to move the picture on each tick.
#[derive(Debug)]
pub struct Shake {
    strength: f32,
    /// Which of the `DIRECTIONS` has its turn.
    turn: usize,
}

impl Shake {
    /// No shake at all.
    pub fn still() -> Shake {
        Shake {
            strength: 0.0,
            turn: 0,
        }
    }

    /// Something has struck, with a `strength` in pixels.
    pub fn jolt(&mut self, strength: f32) {
        self.strength = self.strength.max(strength);
    }

    /// One tick.
    pub fn advance(&mut self) {
        self.strength = (self.strength - FADE).max(0.0);
        self.turn = (self.turn + 1) % DIRECTIONS.len();
    }

    /// How far the picture is from its place.
    pub fn offset(&self) -> Vec2 {
        DIRECTIONS[self.turn] * self.strength
    }
}
// ANCHOR_END: shake
