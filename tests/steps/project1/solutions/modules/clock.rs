//! The time that is left.

const FULL: u32 = 1200;
const PENALTY: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Running(u32),
    Stopped,
}

impl Clock {
    pub const START: Clock = Clock::Running(FULL);

    pub fn left(self) -> u32 {
        match self {
            Clock::Running(left) => left,
            Clock::Stopped => 0,
        }
    }

    pub fn penalise(&mut self) {
        *self = Clock::Running(self.left().saturating_sub(PENALTY));
    }

    pub fn tick(&mut self) {
        *self = match self.left() {
            0 | 1 => Clock::Stopped,
            left => Clock::Running(left - 1),
        };
    }
}
