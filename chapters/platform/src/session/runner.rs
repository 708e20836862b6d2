//! The wrapper that a timestep ticks in place of the game.
//!
//! Counting, scripting, recording and tracing happen here, tick by tick, so none of them depends
//! on how ticks fall into frames.

use super::options::next_seed;
use super::trace::TraceLine;
use crate::{App, Canvas, Error, Game, Input, Options, Report, Result, Script, Setup, Start};
use std::fmt::Write;

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    /// What follows `died:` in the event.
    pub cause: &'static str,
    /// The tick of the event.
    pub tick: u64,
    /// The `score` value on that tick, or 0 without one.
    pub score: u32,
}

pub(crate) struct Runner {
    pub app: App,
    /// Its `seed` and `best` are kept up to date.
    pub options: Options,
    game: Box<dyn Game>,
    has_died: bool,
    pub ticks: u64,
    pub waiting: bool,
    pub report: Report,
    pub trace: String,
    /// The last run that had a tick, and its length.
    pub recording: Script,
    pub recorded_ticks: u64,
    /// `Game::tick` returns nothing, so these two wait here for the session.
    pub death: Option<Death>,
    pub failure: Option<Error>,
}

impl Runner {
    pub fn new(app: App, mut options: Options) -> Result<Self> {
        if let Some(script) = &options.script {
            options.seed = script.seed.unwrap_or(options.seed);
            options.best = script.best.unwrap_or(options.best);
        }
        let mut runner = Self {
            game: new_game(&app, &options)?,
            app,
            options,
            has_died: false,
            ticks: 0,
            waiting: false,
            report: Report::new(),
            trace: String::new(),
            recording: Script::default(),
            recorded_ticks: 0,
            death: None,
            failure: None,
        };
        runner.begin_recording();
        runner.begin_run();
        Ok(runner)
    }

    pub fn restart(&mut self) -> Result<()> {
        if self.options.vary_seed {
            self.options.seed = next_seed(self.options.seed);
        }
        self.replace_game()?;
        self.begin_run();
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.options
            .tick_limit
            .is_some_and(|limit| self.ticks >= limit)
    }

    fn replace_game(&mut self) -> Result<()> {
        self.game = new_game(&self.app, &self.options)?;
        self.has_died = false;
        Ok(())
    }

    fn begin_run(&mut self) {
        self.ticks = 0;
        self.waiting = self.options.script.is_none() && self.app.start != Start::AtOnce;
        self.read_report();
        self.write_trace();
    }

    fn begin_recording(&mut self) {
        self.recording = Script::default();
        self.recording.seed = Some(self.options.seed);
        self.recording.best = Some(self.options.best).filter(|&best| best > 0);
    }

    fn counted_tick(&mut self, live: &Input) {
        self.ticks += 1;
        let script = self.options.script.as_ref();
        let scripted = script.map_or(Input::NONE, |script| script.input(self.ticks));
        let input = Input::new(
            live.pressed || scripted.pressed,
            live.click.or(scripted.click),
        );

        if self.ticks == 1 {
            self.begin_recording();
        }
        if self.options.record && input.pressed {
            self.recording.press(self.ticks, input.click);
        }
        self.recorded_ticks = self.ticks;

        self.game.tick(&input);
        self.read_report();
        self.write_trace();
        self.notice_death();
    }

    fn read_report(&mut self) {
        self.report.clear();
        self.game.inspect(&mut self.report);
    }

    fn write_trace(&mut self) {
        if self.options.trace {
            let line = TraceLine {
                tick: self.ticks,
                report: &self.report,
            };
            let _ = writeln!(self.trace, "{line}"); // Writing to a `String` cannot fail.
        }
    }

    fn notice_death(&mut self) {
        let Some(cause) = self.report.death().filter(|_| !self.has_died) else {
            return;
        };
        let score = self.report.value_of("score").unwrap_or(0.0) as u32;
        self.has_died = true;
        self.death = Some(Death {
            cause,
            tick: self.ticks,
            score,
        });
        if self.app.keeps_best_score {
            self.options.best = self.options.best.max(score);
        }
    }
}

impl Game for Runner {
    fn tick(&mut self, input: &Input) {
        if self.is_finished() || self.wants_restart() {
            return;
        }
        if self.game.wants_restart()
            && let Err(failure) = self.replace_game()
        {
            self.failure = Some(failure);
            return;
        }
        self.waiting &= !input.pressed;
        if !self.waiting {
            self.counted_tick(input);
        } else if self.app.start == Start::TitleScreen {
            self.game.tick(input);
            self.read_report();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        self.game.inspect(report);
    }

    /// In live play a new game is a new run, which the session begins. A script's ticks go on,
    /// so `tick` replaces the game by itself.
    fn wants_restart(&self) -> bool {
        self.options.script.is_none() && self.game.wants_restart()
    }
}

fn new_game(app: &App, options: &Options) -> Result<Box<dyn Game>> {
    (app.new_game)(Setup {
        seed: options.seed,
        best: options.best,
        title_screen: options.script.is_none() && app.start == Start::TitleScreen,
    })
}
