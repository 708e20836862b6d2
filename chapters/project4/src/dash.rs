//! The robot's own move: a level burst of speed, once in each flight.

// ANCHOR: dash
/// In pixels a tick.
const SPEED: f32 = 5.0;
const TICKS: u32 = 10;

pub struct Dash {
    is_charged: bool,
    ticks_left: u32,
    /// -1 for left, and 1 for right.
    way: f32,
}

impl Dash {
    pub const READY: Dash = Dash {
        is_charged: true,
        ticks_left: 0,
        way: 1.0,
    };

    /// Says whether there was a charge to spend.
    pub fn start(&mut self, way: f32) -> bool {
        let starts = self.is_charged && !self.is_on();
        if starts {
            (self.is_charged, self.ticks_left, self.way) = (false, TICKS, way);
        }
        starts
    }

    /// One tick. It gives the sideways speed, for as long as the dash lasts.
    pub fn advance(&mut self) -> Option<f32> {
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        Some(self.way * SPEED)
    }

    /// Says whether it needed that.
    pub fn recharge(&mut self) -> bool {
        !std::mem::replace(&mut self.is_charged, true)
    }

    pub fn is_on(&self) -> bool {
        self.ticks_left > 0
    }
}
// ANCHOR_END: dash
