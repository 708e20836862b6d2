//! The world moves in steps of one length. A faster pace takes more of them.

use chapter07::GROUND_SPEED;

/// How far one step takes the pipes, the ground and the items, in pixels.
const STEP: f32 = GROUND_SPEED;

// ANCHOR: odometer
/// Turns distance into whole steps, and loses none of it.
#[derive(Debug)]
pub struct Odometer {
    spare: f32,
}

impl Odometer {
    /// An odometer that has gone nowhere.
    pub fn zero() -> Odometer {
        Odometer { spare: 0.0 }
    }

    /// Goes `pixels` further, and says how many steps that completes.
    pub fn roll(&mut self, pixels: f32) -> u32 {
        let distance = self.spare + pixels;
        self.spare = distance % STEP;
        (distance / STEP) as u32
    }

    /// The distance since the last whole step, in pixels.
    pub fn spare(&self) -> f32 {
        self.spare
    }
}
// ANCHOR_END: odometer
