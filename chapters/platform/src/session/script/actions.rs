//! What the player does in one part of a script: on the title screen, or in the run.

use super::by_tick::ByTick;
use super::holds::{Holds, START};
use super::texts::InQuotes;
use crate::game::keys::ByKey;
use crate::session::controls::KeyState;
use crate::session::event::Event;
use crate::{App, Input, Key, Tick, Vec2};
use std::fmt;

#[derive(Clone, Default)]
pub(crate) struct Actions {
    /// Each with its place, if it is a click.
    pub(super) presses: ByTick<Option<Vec2>>,
    pub(super) holds: ByKey<Holds>,
    pub(super) points: ByTick<Vec2>,
    pub(super) notches: ByTick<i32>,
    /// Each is a place in `texts`.
    pub(super) typed: ByTick<u64>,
    texts: Vec<String>,
}

impl Actions {
    /// A tick's events. They say how every key stands, so they depend on no earlier tick's.
    pub(super) fn events(&self, tick: u64, app: &App) -> impl Iterator<Item = Event> {
        let keys = app
            .heard_keys()
            .filter_map(move |key| match self.holds[key].state(tick) {
                KeyState::Up => None,
                KeyState::Held => Some(Event::KeyHeld(key)),
                KeyState::WentDown => Some(Event::KeyDown(key)),
            });
        let press = self
            .presses
            .get(tick)
            .map(|click| click.map_or(Event::Press, Event::Click));
        let point = self.points.get(tick).map(Event::PointerMoved);
        let all_up = std::iter::once(Event::AllKeysUp);
        let wheel = self.notches.get(tick).map(Event::Wheel);
        // A button goes down where the point is, and a click elsewhere does not move the point.
        let rest = [press, point, wheel].into_iter().flatten();
        all_up.chain(point).chain(keys).chain(rest)
    }

    /// Adds the next tick. `moved` is its pointer, if a replay would not have that by itself.
    pub fn record(&mut self, number: u64, tick: &Tick, keys: &[Key], moved: Option<Vec2>) {
        if let Some(point) = moved {
            self.points.insert(number, point);
        }
        let input = tick.input;
        let is_space = input == Input::PRESS && tick.went_down(Key::Space);
        if input.pressed && !is_space {
            self.presses.insert(number, input.click);
        }
        if tick.wheel != 0 {
            self.notches.insert(number, tick.wheel);
        }
        if !tick.typed.is_empty() {
            self.add_typing(number, tick.typed.clone());
        }
        for &key in keys {
            if tick.went_down(key) {
                self.holds[key].add(number, number);
            } else if tick.is_held(key) {
                self.holds[key].add(number - 1, number); // On tick 1 this reaches back to `START`.
            }
        }
    }

    pub(super) fn typed_on(&self, tick: u64) -> &str {
        let place = self.typed.get(tick);
        place.map_or("", |place| &self.texts[place as usize])
    }

    pub(super) fn add_typing(&mut self, tick: u64, text: String) {
        self.typed.insert(tick, self.texts.len() as u64);
        self.texts.push(text);
    }

    /// Forgets all that comes after `tick`.
    pub fn cut(&mut self, tick: u64) {
        self.presses.cut(tick);
        self.points.cut(tick);
        self.notches.cut(tick);
        self.typed.cut(tick);
        (Key::TABLE.iter()).for_each(|&key| self.holds[key].cut(tick));
    }

    /// The last tick on which something begins.
    pub fn last(&self) -> Option<u64> {
        let holds = (Key::TABLE.iter()).filter_map(|&key| self.holds[key].ranges().next_back());
        let others = [
            self.presses.last_tick(),
            self.points.last_tick(),
            self.notches.last_tick(),
            self.typed.last_tick(),
        ];
        let firsts = holds.map(|(first, _)| first);
        firsts.chain(others.into_iter().flatten()).max()
    }

    /// Writes a line for each, which begins with `lead`.
    pub(super) fn write(&self, f: &mut fmt::Formatter, lead: &str) -> fmt::Result {
        for (tick, click) in self.presses.iter() {
            match click {
                Some(Vec2 { x, y }) => writeln!(f, "{lead}{tick}@{x}:{y}")?,
                None => writeln!(f, "{lead}{tick}")?,
            }
        }
        for &key in Key::TABLE {
            let name = key.name();
            for (first, last) in self.holds[key].ranges() {
                match first {
                    START => writeln!(f, "{lead}hold {name} start-{last}")?,
                    _ if first == last => writeln!(f, "{lead}hold {name} {first}")?,
                    _ => writeln!(f, "{lead}hold {name} {first}-{last}")?,
                }
            }
        }
        for (tick, Vec2 { x, y }) in self.points.iter() {
            writeln!(f, "{lead}point {tick}@{x}:{y}")?;
        }
        for (tick, notches) in self.notches.iter() {
            let way = if notches < 0 { "up" } else { "down" };
            writeln!(f, "{lead}wheel {tick} {way} {}", notches.abs())?;
        }
        for (tick, _) in self.typed.iter() {
            writeln!(f, "{lead}type {tick} {}", InQuotes(self.typed_on(tick)))?;
        }
        Ok(())
    }
}

impl fmt::Display for Actions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, "")
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.to_string())
    }
}

impl PartialEq for Actions {
    fn eq(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(Self::to_string);
        one == other
    }
}
