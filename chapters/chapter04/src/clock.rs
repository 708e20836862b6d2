//! Turns the time that has passed into a whole number of ticks.

use std::time::Duration;

// ANCHOR: clock
/// The length of one tick: a sixtieth of a second.
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The most time that one frame may bring: 15 ticks' worth.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Saves up time, and pays it out in ticks.
#[derive(Debug, Default)]
pub struct Clock {
    saved: Duration,
}
// ANCHOR_END: clock

impl Clock {
    // ANCHOR: ticks_due
    /// Adds `elapsed` to the saved time, takes out as many whole ticks as it
    /// now holds, and returns how many that was.
    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        self.saved += elapsed;
        let mut ticks = 0;
        while self.saved >= TICK {
            self.saved -= TICK;
            ticks += 1;
        }
        ticks
    }
    // ANCHOR_END: ticks_due
}

// ANCHOR: cap_stall
/// How much of a frame's time the game should catch up on.
pub fn cap_stall(elapsed: Duration) -> Duration {
    elapsed.min(LONGEST_FRAME)
}
// ANCHOR_END: cap_stall
