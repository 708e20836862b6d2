//! A run is in exactly one state, and one function says which comes next.

use chapter12::Death;

// ANCHOR: state
/// How long after a death a press is ignored, in ticks, so that a late flap
/// does not skip the results.
pub const GUARD_TICKS: u32 = 45;

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// The title shows, and the bird waits for a press.
    Ready,
    /// The bird flies.
    Playing,
    /// The bird has died.
    GameOver {
        /// What killed it.
        cause: Death,
        /// The ticks since then.
        ticks: u32,
    },
    /// The player has asked for a new run.
    Done,
}
// ANCHOR_END: state

impl State {
    // ANCHOR: transitions
    /// The state at the start of a tick, given whether the tick has a press.
    pub fn after_input(self, pressed: bool) -> State {
        match self {
            State::Ready if pressed => State::Playing,
            State::GameOver { ticks, .. } if pressed && ticks >= GUARD_TICKS => State::Done,
            State::GameOver { cause, ticks } => State::GameOver {
                cause,
                ticks: ticks + 1,
            },
            other => other,
        }
    }

    /// The state after a death. Only a bird in play can die.
    pub fn after_death(self, cause: Death) -> State {
        match self {
            State::Playing => State::GameOver { cause, ticks: 0 },
            other => other,
        }
    }
    // ANCHOR_END: transitions
}
