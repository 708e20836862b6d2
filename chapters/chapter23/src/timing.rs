//! Two kindnesses: a press may come a little late, or a little early.

// ANCHOR: timing
/// Decides on which ticks a jump begins.
#[derive(Debug)]
pub struct JumpTiming {
    grace_ticks: u32,
    memory_ticks: u32,
    /// How many ticks ago the hero stood. `None` if a jump has used that up.
    since_standing: Option<u32>,
    /// The same for a press.
    since_press: Option<u32>,
}

impl JumpTiming {
    /// For a hero who has not yet stood or pressed.
    pub fn new(grace_ticks: u32, memory_ticks: u32) -> JumpTiming {
        JumpTiming {
            grace_ticks,
            memory_ticks,
            since_standing: None,
            since_press: None,
        }
    }

    /// Whether a jump begins on this tick. Call it once on every tick.
    pub fn should_jump(&mut self, standing: bool, pressed: bool) -> bool {
        let age = |since: Option<u32>, again: bool, limit: u32| match again {
            true => Some(0),
            false => since.filter(|&ticks| ticks < limit).map(|ticks| ticks + 1),
        };
        self.since_standing = age(self.since_standing, standing, self.grace_ticks);
        self.since_press = age(self.since_press, pressed, self.memory_ticks);

        let jumps = self.since_standing.is_some() && self.since_press.is_some();
        if jumps {
            self.since_standing = None;
            self.since_press = None;
        }
        jumps
    }
}
// ANCHOR_END: timing
