//! What a player has done, kept until a tick takes it.

use super::event::Event;
use super::strokes::{Stroke, Strokes};
use crate::game::keys::ByKey;
use crate::{App, Input, Key, Vec2};
use std::collections::VecDeque;

/// The most that the wheel turns in one tick.
pub(crate) const MOST_NOTCHES: i32 = 1000;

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
    /// `None` for a script, which gives each thing its own tick.
    strokes: Option<Strokes>,
    pointer: Option<Vec2>,
    /// Whether no tick has had `pointer` yet.
    has_moved: bool,
    pub wheel: i32,
}

impl Controls {
    pub fn for_player(app: &App) -> Self {
        Self {
            strokes: Some(Strokes::new(app)),
            ..Self::for_script()
        }
    }

    pub fn for_script() -> Self {
        Self {
            // A first press may come late, and should not have to allocate.
            presses: VecDeque::with_capacity(4),
            lent: None,
            is_down: ByKey::default(),
            taps: ByKey::default(),
            strokes: None,
            pointer: None,
            has_moved: false,
            wheel: 0,
        }
    }

    /// With `for_one_tick`, as while time is frozen, presses and taps do not pile up: the last
    /// stands for all.
    pub fn hear(&mut self, event: Event, app: &App, for_one_tick: bool) {
        match event {
            Event::KeyDown(key) => self.change(key, true, app, for_one_tick),
            Event::KeyHeld(key) => self.is_down[key] = true,
            Event::KeyUp(key) => self.change(key, false, app, for_one_tick),
            Event::AllKeysUp => {
                for &key in app.used_keys() {
                    self.change(key, false, app, for_one_tick);
                }
                self.is_down = ByKey::default();
            }
            Event::Press => self.press(Input::PRESS, for_one_tick),
            Event::Click(point) => {
                (self.pointer, self.has_moved) = (Some(point), true);
                if self.strokes.is_some() && app.used_keys().contains(&Key::MouseLeft) {
                    for is_down in [false, true, false] {
                        self.change(Key::MouseLeft, is_down, app, for_one_tick);
                    }
                } else {
                    self.press(Input::click_at(point), for_one_tick);
                }
            }
            Event::PointerMoved(point) => (self.pointer, self.has_moved) = (Some(point), true),
            Event::Wheel(notches) => {
                self.wheel =
                    (self.wheel.saturating_add(notches)).clamp(-MOST_NOTCHES, MOST_NOTCHES);
            }
            Event::Typed(character) => {
                if let Some(strokes) = &mut self.strokes
                    && app.takes_typing()
                    && !character.is_control()
                {
                    strokes.add(Stroke::Typed(character));
                }
            }
        }
    }

    fn change(&mut self, key: Key, is_down: bool, app: &App, for_one_tick: bool) {
        if self.is_down[key] == is_down {
            return;
        }
        self.is_down[key] = is_down;
        let is_listed = app.used_keys().contains(&key);
        match &mut self.strokes {
            Some(strokes) if is_listed && Strokes::are_for(key, app) => {
                if is_down && for_one_tick && key.is_mouse() {
                    strokes.forget_taps_of(key);
                }
                let at = self.pointer.filter(|_| key.is_mouse());
                strokes.add(Stroke::Key { key, is_down, at });
            }
            _ if !is_down => {}
            _ if is_listed => {
                let earlier = if for_one_tick { 0 } else { self.taps[key] };
                self.taps[key] = earlier.saturating_add(1);
            }
            _ if key == Key::MouseLeft => self.press(Input::new(true, self.pointer), for_one_tick),
            _ if app.is_press(key) => self.press(Input::PRESS, for_one_tick),
            _ => {}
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

    /// Begins a tick: adds its text to `typed`, and gives the place of a mouse button that changed.
    pub fn take_strokes(&mut self, typed: &mut String) -> Option<Vec2> {
        self.strokes.as_mut()?.take(typed)
    }

    /// Where the pointer has moved to. It does not run ahead of a button that has yet to change.
    pub fn take_move(&mut self) -> Option<Vec2> {
        let must_wait = self.strokes.as_ref().is_some_and(Strokes::have_a_button);
        (self.pointer).filter(|_| !must_wait && std::mem::take(&mut self.has_moved))
    }

    pub fn take_key(&mut self, key: Key) -> KeyState {
        if let Some(state) = self.strokes.as_ref().and_then(|strokes| strokes.state(key)) {
            state
        } else if self.taps[key] > 0 {
            self.taps[key] -= 1;
            KeyState::WentDown
        } else if self.is_down[key] {
            KeyState::Held
        } else {
            KeyState::Up
        }
    }

    /// Whether the player is asking for nothing. A mouse that only moves is not.
    pub fn is_idle(&self) -> bool {
        let is_up = |&key: &Key| !self.is_down[key] && self.taps[key] == 0;
        let has_strokes = self.strokes.as_ref().is_some_and(Strokes::has_any);
        self.presses.is_empty() && self.wheel == 0 && !has_strokes && Key::TABLE.iter().all(is_up)
    }

    /// Forgets what was meant for the run that is over. Keys that are down stay down.
    pub fn forget_taps(&mut self) {
        self.presses.clear();
        self.lent = None;
        self.taps = ByKey::default();
        self.strokes.iter_mut().for_each(Strokes::clear);
        self.wheel = 0;
    }
}
