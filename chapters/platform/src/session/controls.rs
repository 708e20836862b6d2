//! What the player has done, kept until a tick takes it.

use crate::game::ByKey;
use crate::{Input, Key, Vec2};
use std::collections::VecDeque;

/// One key on one tick. A later state includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyState {
    Up,
    Held,
    WentDown,
}

/// A tick takes one press, and one tap of each key, so two quick taps are two ticks' worth.
#[derive(Default)]
pub(crate) struct Controls {
    /// Oldest first.
    presses: VecDeque<Input>,
    /// A press that the timestep has been given, with no tick since.
    lent: Option<Input>,
    is_down: ByKey<bool>,
    taps: ByKey<u32>,
    /// Where the pointer has moved to.
    pub moved: Option<Vec2>,
}

impl Controls {
    /// While time is frozen, presses do not pile up: the last one stands for all.
    pub fn press(&mut self, input: Input, frozen: bool) {
        if frozen {
            self.presses.clear();
        }
        self.presses.push_back(input);
    }

    /// Whether this is a change. A keyboard reports a held key again and again.
    pub fn set_down(&mut self, key: Key, down: bool) -> bool {
        std::mem::replace(&mut self.is_down[key as usize], down) != down
    }

    pub fn tap(&mut self, key: Key, frozen: bool) {
        let taps = &mut self.taps[key as usize];
        *taps = if frozen { 1 } else { taps.saturating_add(1) };
    }

    /// The input for a frame. A timestep keeps one press, so it gets no second before a tick.
    pub fn lend(&mut self, given: &Input) -> Input {
        let input = match self.lent {
            None if !given.pressed => self.presses.pop_front().unwrap_or(*given),
            _ => *given,
        };
        if input.pressed {
            self.lent = Some(input);
        }
        input
    }

    /// Takes back the press that the timestep has, and says whether it had one.
    pub fn take_back(&mut self) -> bool {
        let lent = self.lent.take();
        lent.inspect(|&press| self.presses.push_front(press))
            .is_some()
    }

    /// A tick's press, given what the timestep passed on. Delivering a lent press is the
    /// timestep's job, so one that it drops is lost: chapter 04 is about that.
    pub fn take_press(&mut self, given: &Input) -> Input {
        match self.lent.take() {
            None if !given.pressed => self.presses.pop_front().unwrap_or(*given),
            _ => *given,
        }
    }

    pub fn take_key(&mut self, key: Key) -> KeyState {
        if self.taps[key as usize] > 0 {
            self.taps[key as usize] -= 1;
            KeyState::WentDown
        } else if self.is_down[key as usize] {
            KeyState::Held
        } else {
            KeyState::Up
        }
    }

    /// Forgets what was meant for the run that is over. Keys that are down stay down.
    pub fn forget_taps(&mut self) {
        self.presses.clear();
        self.lent = None;
        self.taps = ByKey::default();
    }
}
