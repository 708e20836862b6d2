//! Writes each run down as a script that replays it.
//!
//! All that goes into a tick is kept, whether or not the game looks at it: edited code may.

use super::restart::Opening;
use super::script::Moment;
use crate::{App, Script, Tick, Vec2};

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
}

pub(crate) struct Recorder {
    /// Otherwise it only counts the ticks.
    keeps_input: bool,
    pub this_run: Recording,
    /// The last run before this one that had a tick.
    earlier: Option<Recording>,
    /// Where a replay has the pointer by now.
    pointer: Option<Vec2>,
}

impl Recorder {
    pub fn new(first: Recording, keeps_input: bool) -> Self {
        Self {
            keeps_input,
            this_run: first,
            earlier: None,
            pointer: None,
        }
    }

    pub fn begin_run(&mut self, recording: Recording) {
        let ended = std::mem::replace(&mut self.this_run, recording);
        if ended.ticks > 0 {
            self.earlier = Some(ended);
        }
    }

    /// The last run that had a tick, or else this one.
    pub fn last_run(&self) -> &Recording {
        let earlier = self.earlier.as_ref().filter(|_| self.this_run.ticks == 0);
        earlier.unwrap_or(&self.this_run)
    }

    pub fn record(&mut self, moment: Moment, tick: &Tick, app: &App) {
        let Recording { script, ticks } = &mut self.this_run;
        let (actions, number) = match moment {
            Moment::Title(number) => (&mut script.title, script.title_ticks.insert(number)),
            Moment::Run(number) => {
                *ticks = number;
                (&mut script.run, ticks)
            }
        };
        if !self.keeps_input {
            return;
        }
        actions.record(*number, tick, app.used_keys());
        // Each part of a script says for itself where the pointer begins.
        let (pointer, earlier) = (tick.pointer, self.pointer.filter(|_| *number > 1));
        if let Some(point) = pointer.filter(|_| pointer != tick.input.click.or(earlier)) {
            actions.points.insert(*number, point);
        }
        self.pointer = pointer;
    }
}
