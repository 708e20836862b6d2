//! The loop that every later chapter runs on.

use std::time::Duration;

use platform::{Game, Input, Timestep};

use crate::{Clock, HeldInput, cap_stall};

// ANCHOR: fixed_step
/// Runs a game at 60 ticks a second on any display.
#[derive(Debug, Default)]
pub struct FixedStep {
    clock: Clock,
    held: HeldInput,
}

impl FixedStep {
    /// Starts with no time saved and no press waiting.
    pub fn new() -> FixedStep {
        FixedStep::default()
    }
}

impl Timestep for FixedStep {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, elapsed: Duration) {
        self.held.hold(input);
        for _ in 0..self.clock.ticks_due(cap_stall(elapsed)) {
            game.tick(&self.held.take());
        }
    }
}
// ANCHOR_END: fixed_step
