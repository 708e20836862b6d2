//! An item that forgives one crash into a pipe.

// ANCHOR: shield
/// How long a broken shield still protects, in ticks: enough to leave the pair.
const GRACE_TICKS: u32 = 30;

/// The bird's protection against pipes. Nothing protects it from the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shield {
    /// No protection.
    Down,
    /// Ready for a crash.
    Up,
    /// Broken, but still protecting.
    Breaking {
        /// How many more ticks it protects for: at least 1.
        ticks_left: u32,
    },
}
// ANCHOR_END: shield

impl Shield {
    // ANCHOR: is_fatal
    /// Plays one tick, on which the bird has `crashed` into a pipe or not.
    /// Says whether that kills the bird. Call it exactly once a tick: each
    /// call uses up a tick of grace.
    pub fn is_fatal(&mut self, crashed: bool) -> bool {
        let fatal = crashed && *self == Shield::Down;
        *self = match *self {
            Shield::Up if crashed => Shield::Breaking {
                ticks_left: GRACE_TICKS,
            },
            Shield::Breaking { ticks_left: 1 } => Shield::Down,
            Shield::Breaking { ticks_left } => Shield::Breaking {
                ticks_left: ticks_left - 1,
            },
            other => other,
        };
        fatal
    }
    // ANCHOR_END: is_fatal

    /// Should the bubble be drawn? It blinks as it breaks.
    pub(crate) fn shows(self) -> bool {
        /// It shows for the one half of each blink, and not for the other.
        const BLINK_TICKS: u32 = 10;
        match self {
            Shield::Down => false,
            Shield::Up => true,
            Shield::Breaking { ticks_left } => ticks_left % BLINK_TICKS < BLINK_TICKS / 2,
        }
    }
}
