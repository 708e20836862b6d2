//! The ticks on which one key is down.

use super::by_tick::ByTick;
use crate::game::keys::ByKey;
use crate::session::controls::KeyState;

/// As the first tick of a range: the key was down before the run began.
pub(super) const START: u64 = 0;

/// Ranges that do not overlap, from first tick to last. The key goes down at the start of each,
/// so two that meet end to end stay two.
#[derive(Clone)]
pub(super) struct Holds(ByTick<u64>);

impl Default for ByKey<Holds> {
    fn default() -> Self {
        Self([const { Holds(ByTick::EMPTY) }; _])
    }
}

impl Holds {
    pub fn ranges(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.0.iter()
    }

    pub fn state(&self, tick: u64) -> KeyState {
        match self.0.latest(tick) {
            Some((first, _)) if first == tick => KeyState::WentDown,
            Some((_, last)) if last >= tick => KeyState::Held,
            _ => KeyState::Up,
        }
    }

    /// Forgets all that comes after `tick`.
    pub fn cut(&mut self, tick: u64) {
        self.0.cut(tick);
        match self.0.latest(tick) {
            Some(_) if tick == START => self.0.remove(START),
            Some((first, last)) => _ = self.0.insert(first, last.min(tick)),
            None => {}
        }
    }

    /// Adds a range, joining it to any that it shares a tick with.
    pub fn add(&mut self, mut first: u64, mut last: u64) {
        while let Some((other_first, other_last)) = self.0.latest(last)
            && other_last >= first
        {
            self.0.remove(other_first);
            (first, last) = (first.min(other_first), last.max(other_last));
        }
        self.0.insert(first, last);
    }
}
