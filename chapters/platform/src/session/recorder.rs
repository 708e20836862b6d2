//! Writes each run down as a script that replays it.
//!
//! All that goes into a tick is kept, whether or not the game looks at it: edited code may.

use super::restart::Opening;
use super::script::{Actions, Moment};
use crate::{App, Error, Result, Script, Tick, Vec2};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recording {
    pub script: Script,
    /// The run's length so far. A tick is recorded before it is played, so one that panics is here.
    pub ticks: u64,
}

impl Recording {
    pub fn new(app: &App, opening: &Opening) -> Self {
        let setup = opening.setup;
        let script = Script {
            seed: Some(setup.seed),
            // Even a best of 0 is kept, or a replay would begin with the score that this run saves.
            best: (setup.best > 0 || app.score_name().is_some()).then_some(setup.best),
            saved: opening.saved.clone(),
            is_live: opening.is_live,
            title_ticks: setup.title_screen.then_some(0),
            ..Script::default()
        };
        Self { script, ticks: 0 }
    }

    /// Reads what it prints: its length on a line, and then its script.
    pub fn parse(text: &str) -> Result<Self> {
        let parts = text.split_once('\n');
        let parts = parts.and_then(|(ticks, script)| Some((ticks.parse().ok()?, script)));
        let (ticks, script) =
            parts.ok_or_else(|| Error::new("a run must begin with its length"))?;
        let script = Script::parse(script)?;
        Ok(Self { script, ticks })
    }

    pub fn has(&self, moment: Moment) -> bool {
        match moment {
            Moment::Title(number) => Some(number) <= self.script.title_ticks,
            Moment::Run(number) => number <= self.ticks,
        }
    }

    /// Forgets all that came after `tick`.
    pub fn cut(&mut self, tick: u64) {
        if tick < self.ticks {
            self.script.run.cut(tick);
            self.ticks = tick;
        }
    }

    /// Makes `moment` its last, and gives the part of the script that is to hold it.
    pub fn end_at(&mut self, moment: Moment) -> &mut Actions {
        match moment {
            Moment::Title(number) => {
                self.cut(0);
                self.script.title_ticks = Some(number);
                &mut self.script.title
            }
            Moment::Run(number) => {
                self.cut(number - 1);
                self.ticks = number;
                &mut self.script.run
            }
        }
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.ticks, self.script)
    }
}

/// What a session tells its journal just before it calls the game, which may never return.
pub(crate) enum Entry<'a> {
    /// Another run begins.
    Run(&'a Recording),
    /// A tick is added to the run, with this input. See [`Recording::end_at`].
    Tick(Moment, &'a Actions),
    /// A tick is played again.
    Replayed(Moment),
}

/// Keeps a copy of the run where a crash cannot reach it.
pub(crate) type Journal = Box<dyn FnMut(Entry)>;

pub(crate) struct Recorder {
    /// Otherwise it only counts the ticks.
    pub keeps_input: bool,
    pub this_run: Recording,
    /// The last run before this one that had a tick.
    earlier: Option<Recording>,
    /// Where a replay has the pointer by now.
    pointer: Option<Vec2>,
    pub journal: Option<Journal>,
}

impl Recorder {
    pub fn new(first: Recording, keeps_input: bool) -> Self {
        Self {
            keeps_input,
            this_run: first,
            earlier: None,
            pointer: None,
            journal: None,
        }
    }

    pub fn begin_run(&mut self, recording: Recording) {
        let ended = std::mem::replace(&mut self.this_run, recording);
        if ended.ticks > 0 {
            self.earlier = Some(ended);
        }
        if let Some(journal) = &mut self.journal {
            journal(Entry::Run(&self.this_run));
        }
    }

    /// Whether it has the input of this moment of the run.
    pub fn can_replay(&self, moment: Moment) -> bool {
        self.keeps_input && self.this_run.has(moment)
    }

    /// The last run that had a tick, or else this one.
    pub fn last_run(&self) -> &Recording {
        let earlier = self.earlier.as_ref().filter(|_| self.this_run.ticks == 0);
        earlier.unwrap_or(&self.this_run)
    }

    /// Adds a tick, in place of any that a rewound run had from there on.
    pub fn record(&mut self, moment: Moment, tick: &Tick, app: &App) {
        let actions = self.this_run.end_at(moment);
        if !self.keeps_input {
            return;
        }
        // Each part of a script says for itself where the pointer begins.
        let number = moment.number();
        let expected = tick.input.click.or(self.pointer.filter(|_| number > 1));
        let moved = tick.pointer.filter(|_| tick.pointer != expected);
        self.pointer = tick.pointer;
        actions.record(number, tick, app.used_keys(), moved);
        if let Some(journal) = &mut self.journal {
            let mut alone = Actions::default();
            alone.record(number, tick, app.used_keys(), moved);
            journal(Entry::Tick(moment, &alone));
        }
    }

    /// Follows a tick that is in the recording already.
    pub fn pass(&mut self, moment: Moment, tick: &Tick) {
        self.pointer = tick.pointer;
        if let Some(journal) = &mut self.journal {
            journal(Entry::Replayed(moment));
        }
    }
}
