//! What the player does, by tick, and its written form.

mod holds;
mod read;

use super::controls::KeyState;
use crate::game::ByKey;
use crate::{Input, Key, Result, Vec2};
use holds::{Holds, START};
use std::collections::BTreeMap;
use std::fmt;

/// The longest run: about 19 days of play.
pub(crate) const MOST_TICKS: u64 = 100_000_000;
pub(crate) const LARGEST_SCRIPT: usize = 16 * 1024 * 1024;

/// What the player does in a run. It prints in the form that [`Script::parse`] reads.
///
/// ```text
/// seed 7            # optional
/// 30, 70, 110       # presses, by tick
/// 150@120:200       # a click at (120, 200)
/// hold left 30-90   # a key is down on these ticks, ends included
/// point 30@120:200  # the pointer is there from tick 30 on
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// From a `seed N` line: the course.
    pub seed: Option<u64>,
    /// From a `best N` line: the best score that a recorded run began with.
    pub best: Option<u32>,
    presses: BTreeMap<u64, Option<Vec2>>,
    holds: ByKey<Holds>,
    points: BTreeMap<u64, Vec2>,
}

impl Script {
    /// A script that presses on each of these ticks.
    pub fn pressing(ticks: impl IntoIterator<Item = u64>) -> Self {
        let presses = ticks.into_iter().map(|tick| (tick, None)).collect();
        Self {
            presses,
            ..Self::default()
        }
    }

    /// Reads UTF-8 or UTF-16 text. An error names the line.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        read::script(text.as_ref())
    }

    /// The press or click that is listed for this tick.
    pub fn input(&self, tick: u64) -> Input {
        self.presses
            .get(&tick)
            .map_or(Input::NONE, |&click| Input::new(true, click))
    }

    /// The ticks that have a press, in order.
    pub fn ticks(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.presses.keys().copied()
    }

    pub(crate) fn press(&mut self, tick: u64, click: Option<Vec2>) {
        self.presses.insert(tick, click);
    }

    pub(crate) fn key(&self, key: Key, tick: u64) -> KeyState {
        self.holds[key as usize].state(tick)
    }

    pub(crate) fn record_key(&mut self, key: Key, tick: u64, state: KeyState) {
        self.holds[key as usize].record(tick, state);
    }

    /// Where the pointer moves to on this tick, if it moves.
    pub(crate) fn point(&self, tick: u64) -> Option<Vec2> {
        self.points.get(&tick).copied()
    }

    pub(crate) fn record_point(&mut self, tick: u64, point: Vec2) {
        self.points.insert(tick, point);
    }

    /// The keys that have a `hold` line.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        let is_held = |&key: &Key| self.holds[key as usize].ranges().next().is_some();
        Key::ALL.iter().copied().filter(is_held)
    }

    /// The last tick on which something begins: a press, a hold or a move of the pointer.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn last_action(&self) -> Option<u64> {
        let holds = self.holds.iter().filter_map(|key| key.ranges().next_back());
        let (press, point) = (self.ticks().next_back(), self.points.keys().next_back());
        let firsts = holds.map(|(first, _)| first);
        firsts.chain(press).chain(point.copied()).max()
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        if let Some(best) = self.best {
            writeln!(f, "best {best}")?;
        }
        for (tick, click) in &self.presses {
            match click {
                Some(Vec2 { x, y }) => writeln!(f, "{tick}@{x}:{y}")?,
                None => writeln!(f, "{tick}")?,
            }
        }
        for &key in Key::ALL {
            let name = key.name();
            for (first, last) in self.holds[key as usize].ranges() {
                match first {
                    START => writeln!(f, "hold {name} start-{last}")?,
                    _ if first == last => writeln!(f, "hold {name} {first}")?,
                    _ => writeln!(f, "hold {name} {first}-{last}")?,
                }
            }
        }
        for (tick, Vec2 { x, y }) in &self.points {
            writeln!(f, "point {tick}@{x}:{y}")?;
        }
        Ok(())
    }
}
