//! A loop that lets the game slow down, and so stays quick to answer a key.

use std::time::Duration;

use chapter04::FixedStep;
use platform::{Game, Input, Timestep};

/// Just over two ticks, which is a frame of a 30 Hz display.
const LONGEST_FRAME: Duration = Duration::from_millis(34);

/// Chapter 04's loop, with a much shorter limit on the time that it makes up.
/// Fifteen ticks of all pairs would hold one frame up for seconds.
#[derive(Default)]
pub struct SlowMotion(FixedStep);

impl Timestep for SlowMotion {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, elapsed: Duration) {
        self.0.frame(game, input, elapsed.min(LONGEST_FRAME));
    }
}
