//! What a player has done, kept until a tick takes it.

use super::event::Event;
use crate::game::keys::ByKey;
use crate::{App, Input, Key, Vec2};
use std::collections::VecDeque;

/// One key on one tick. A later state includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyState {
    Up,
    Held,
    WentDown,
}

/// A tick takes one press, and one tap of each key, so two quick taps are two ticks' worth.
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
    pub fn new() -> Self {
        Self {
            // A first press may come late, and should not have to allocate.
            presses: VecDeque::with_capacity(4),
            lent: None,
            is_down: ByKey::default(),
            taps: ByKey::default(),
            moved: None,
        }
    }

    /// With `for_one_tick`, as while time is frozen, presses and taps do not pile up: the last
    /// stands for all.
    pub fn hear(&mut self, event: Event, app: &App, for_one_tick: bool) {
        match event {
            Event::KeyDown(key) if self.is_down[key] => {}
            Event::KeyDown(key) => {
                self.is_down[key] = true;
                if app.used_keys().contains(&key) {
                    let earlier = if for_one_tick { 0 } else { self.taps[key] };
                    self.taps[key] = earlier.saturating_add(1);
                } else if app.is_press(key) {
                    self.press(Input::PRESS, for_one_tick);
                }
            }
            Event::KeyHeld(key) => self.is_down[key] = true,
            Event::KeyUp(key) => self.is_down[key] = false,
            Event::AllKeysUp => self.is_down = ByKey::default(),
            Event::Press => self.press(Input::PRESS, for_one_tick),
            Event::Click(point) => {
                self.moved = Some(point);
                self.press(Input::click_at(point), for_one_tick);
            }
            Event::PointerMoved(point) => self.moved = Some(point),
        }
    }

    pub fn press(&mut self, input: Input, for_one_tick: bool) {
        if for_one_tick {
            self.presses.clear();
        }
        self.presses.push_back(input);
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
        if self.taps[key] > 0 {
            self.taps[key] -= 1;
            KeyState::WentDown
        } else if self.is_down[key] {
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
