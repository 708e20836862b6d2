//! What a player does whose order matters: typing, the keys that edit it, and the mouse's buttons.
//!
//! A tick cannot say whether Backspace came before a letter or after it, and has one place for the
//! pointer. So it takes either some text or one change of a key, and the rest waits.

use super::controls::KeyState;
use crate::{App, Key, Vec2};
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub(crate) enum Stroke {
    Typed(char),
    /// A mouse button has the place where it changed.
    Key {
        key: Key,
        is_down: bool,
        at: Option<Vec2>,
    },
}

impl Stroke {
    /// Whether `wanted` went down, or `None` if this is no change of it.
    fn change_of(self, wanted: Key) -> Option<bool> {
        match self {
            Stroke::Key { key, is_down, .. } if key == wanted => Some(is_down),
            _ => None,
        }
    }
}

pub(crate) struct Strokes {
    /// Oldest first.
    waiting: VecDeque<Stroke>,
    /// The change of a key that the present tick took.
    taken: Option<Stroke>,
}

impl Strokes {
    pub fn new(app: &App) -> Self {
        let are_used = app.takes_typing() || app.used_keys().iter().any(|key| key.is_mouse());
        Self {
            // The first may come late, and should not have to allocate.
            waiting: VecDeque::with_capacity(if are_used { 64 } else { 0 }),
            taken: None,
        }
    }

    /// Whether this key's changes wait their turn here.
    pub fn are_for(key: Key, app: &App) -> bool {
        let edits = matches!(key, Key::Enter | Key::Backspace) || Key::ARROWS.contains(&key);
        key.is_mouse() || (app.takes_typing() && edits)
    }

    pub fn add(&mut self, stroke: Stroke) {
        self.waiting.push_back(stroke);
    }

    /// Forgets each time that `key` has gone down and come up again since the last tick.
    pub fn forget_taps_of(&mut self, key: Key) {
        let mut has_gone_down = false;
        self.waiting.retain(|stroke| {
            has_gone_down |= stroke.change_of(key) == Some(true);
            !has_gone_down || stroke.change_of(key).is_none()
        });
    }

    /// Takes a tick's share: adds its text to `typed`, or gives the place of its mouse button.
    pub fn take(&mut self, typed: &mut String) -> Option<Vec2> {
        self.taken = None;
        if let Some(&Stroke::Key { at, .. }) = self.waiting.front() {
            self.taken = self.waiting.pop_front();
            return at;
        }
        while let Some(&Stroke::Typed(character)) = self.waiting.front() {
            self.waiting.pop_front();
            typed.push(character);
        }
        None
    }

    /// How `key` stands on the present tick, or `None` if it stands as it really does by now.
    pub fn state(&self, key: Key) -> Option<KeyState> {
        let now = self.taken.and_then(|stroke| stroke.change_of(key));
        let next = self.waiting.iter().find_map(|stroke| stroke.change_of(key));
        match (now, next) {
            (Some(true), _) => Some(KeyState::WentDown),
            (Some(false), _) | (None, Some(true)) => Some(KeyState::Up),
            (None, Some(false)) => Some(KeyState::Held),
            (None, None) => None,
        }
    }

    /// Whether a mouse button has yet to change.
    pub fn have_a_button(&self) -> bool {
        (self.waiting.iter()).any(|stroke| matches!(stroke, Stroke::Key { at: Some(_), .. }))
    }

    pub fn has_any(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }
}
