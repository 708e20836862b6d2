//! What the player does, by tick, and its written form.

mod actions;
mod by_tick;
mod holds;
mod read;
pub(crate) mod texts;

use super::event::Event;
use crate::{App, Input, Key, Result};
pub(crate) use actions::Actions;
use holds::START;
use std::fmt;
use texts::InQuotes;

/// The longest run: about 19 days of play.
pub(crate) const MOST_TICKS: u64 = 100_000_000;
pub(crate) const LARGEST_SCRIPT: usize = 16 * 1024 * 1024;

/// A tick, counted from 1. A title screen's are counted apart from the run's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Moment {
    Title(u64),
    Run(u64),
}

impl Moment {
    pub fn number(self) -> u64 {
        let (Moment::Title(number) | Moment::Run(number)) = self;
        number
    }
}

/// What the player does in a run. It prints in the form that [`Script::parse`] reads.
///
/// ```text
/// seed 7            # optional
/// 30, 70, 110       # presses, by tick
/// 150@120:200       # a click at (120, 200)
/// hold left 30-90   # a key is down on these ticks, ends included
/// point 30@120:200  # the pointer is there from tick 30 on
/// wheel 30 up 2     # two notches
/// type 30 "Zoë"     # typed text
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// From a `seed N` line: the course.
    pub seed: Option<u64>,
    /// From a `best N` line: the best score that a recorded run began with.
    pub best: Option<u32>,
    /// From a `saved "TEXT"` line: the saved game that the run begins with.
    pub saved: Option<String>,
    /// From a `live` line: the game's own restart ends the run, as it does in live play.
    pub(crate) is_live: bool,
    /// From a `title N` line: how long the title screen lasts. Without one, there is none.
    pub(crate) title_ticks: Option<u64>,
    pub(crate) title: Actions,
    pub(crate) run: Actions,
}

impl Script {
    /// A script that presses on each of these ticks.
    pub fn pressing(ticks: impl IntoIterator<Item = u64>) -> Self {
        let mut script = Self::default();
        for tick in ticks {
            script.run.presses.insert(tick, None);
        }
        script
    }

    /// Reads UTF-8, or UTF-16 with its byte order mark. An error names the line.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        read::script(text.as_ref())
    }

    /// The press or click that is listed for this tick.
    pub fn input(&self, tick: u64) -> Input {
        let press = self.run.presses.get(tick);
        press.map_or(Input::NONE, |click| Input::new(true, click))
    }

    /// The ticks that have a press, in order.
    pub fn ticks(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.run.presses.iter().map(|(tick, _)| tick)
    }

    /// How many ticks have a press: one of [`Script::ticks`], or Space going down.
    pub fn press_count(&self) -> usize {
        let firsts = self.run.holds[Key::Space].ranges().map(|(first, _)| first);
        let taps = firsts.filter(|&tick| tick != START && !self.input(tick).pressed);
        self.ticks().count() + taps.count()
    }

    /// What its player does at this moment, of all that `app` can hear. Typing is apart.
    pub(crate) fn events(&self, moment: Moment, app: &App) -> impl Iterator<Item = Event> {
        let (actions, tick) = self.part(moment);
        actions.events(tick, app)
    }

    pub(crate) fn typed(&self, moment: Moment) -> &str {
        let (actions, tick) = self.part(moment);
        actions.typed_on(tick)
    }

    fn part(&self, moment: Moment) -> (&Actions, u64) {
        match moment {
            Moment::Title(tick) => (&self.title, tick),
            Moment::Run(tick) => (&self.run, tick),
        }
    }

    /// Whether it has a `type` line.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn types(&self) -> bool {
        (self.title.typed.last_tick())
            .or(self.run.typed.last_tick())
            .is_some()
    }

    /// Whether a `hold` line names this key.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn holds(&self, key: Key) -> bool {
        let has_hold = |actions: &Actions| actions.holds[key].ranges().next().is_some();
        has_hold(&self.title) || has_hold(&self.run)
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
        if let Some(saved) = &self.saved {
            writeln!(f, "saved {}", InQuotes(saved))?;
        }
        if self.is_live {
            writeln!(f, "live")?;
        }
        if let Some(ticks) = self.title_ticks {
            writeln!(f, "title {ticks}")?;
        }
        self.title.write(f, "title ")?;
        self.run.write(f, "")
    }
}
