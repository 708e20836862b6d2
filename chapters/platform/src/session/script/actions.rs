//! What the player does in one part of a script: on the title screen, or in the run.

use super::holds::{Holds, START};
use crate::game::keys::ByKey;
use crate::session::controls::KeyState;
use crate::session::event::Event;
use crate::{Input, Key, Tick, Vec2};
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Actions {
    /// Each with its place, if it is a click.
    pub(super) presses: BTreeMap<u64, Option<Vec2>>,
    pub(super) holds: ByKey<Holds>,
    pub points: BTreeMap<u64, Vec2>,
}

impl Actions {
    /// A tick's events. They say how every key stands, so they depend on no earlier tick's.
    pub(super) fn events(&self, tick: u64) -> impl Iterator<Item = Event> {
        let keys = (Key::TABLE.iter()).filter_map(move |&key| match self.holds[key].state(tick) {
            KeyState::Up => None,
            KeyState::Held => Some(Event::KeyHeld(key)),
            KeyState::WentDown => Some(Event::KeyDown(key)),
        });
        let press = (self.presses.get(&tick)).map(|click| click.map_or(Event::Press, Event::Click));
        let point = self.points.get(&tick).copied().map(Event::PointerMoved);
        let all_up = std::iter::once(Event::AllKeysUp);
        all_up.chain(keys).chain(press).chain(point)
    }

    /// Adds the press and the keys of the next tick.
    pub fn record(&mut self, number: u64, tick: &Tick) {
        let input = tick.input();
        let is_space = input == Input::PRESS && tick.went_down(Key::Space);
        if input.pressed && !is_space {
            self.presses.insert(number, input.click);
        }
        for &key in Key::TABLE {
            if tick.went_down(key) {
                self.holds[key].add(number, number);
            } else if tick.is_held(key) {
                self.holds[key].add(number - 1, number); // On tick 1 this reaches back to `START`.
            }
        }
    }

    /// The last tick on which something begins: a press, a hold or a move of the pointer.
    pub fn last(&self) -> Option<u64> {
        let holds = (Key::TABLE.iter()).filter_map(|&key| self.holds[key].ranges().next_back());
        let others = [
            self.presses.keys().next_back(),
            self.points.keys().next_back(),
        ];
        let firsts = holds.map(|(first, _)| first);
        firsts.chain(others.into_iter().flatten().copied()).max()
    }

    /// Writes a line for each, which begins with `lead`.
    pub(super) fn write(&self, f: &mut fmt::Formatter, lead: &str) -> fmt::Result {
        for (tick, click) in &self.presses {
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
        for (tick, Vec2 { x, y }) in &self.points {
            writeln!(f, "{lead}point {tick}@{x}:{y}")?;
        }
        Ok(())
    }
}
