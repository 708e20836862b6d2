//! A timer that counts ticks, so it stops whenever the game does.

// ANCHOR: timer
/// Rings once in every `period` ticks.
#[derive(Debug)]
pub struct Timer {
    period: u32,
    /// Ticks since it was made or last rang.
    count: u32,
}
// ANCHOR_END: timer

impl Timer {
    /// A timer that first rings on tick number `period`, which is at least 1.
    pub fn new(period: u32) -> Timer {
        Timer { period, count: 0 }
    }

    // ANCHOR: tick
    /// Counts one tick, and says whether the timer rings on it.
    pub fn tick(&mut self) -> bool {
        self.count += 1;
        if self.count < self.period {
            return false;
        }
        self.count = 0;
        true
    }
    // ANCHOR_END: tick
}
