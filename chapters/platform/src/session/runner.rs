//! The wrapper that a timestep ticks in place of the game.
//!
//! Input, recording, tracing and scoring are done from here, tick by tick, so none of them depends
//! on how ticks fall into frames.

use super::input::Inputs;
use super::recorder::{Recorder, Recording};
use super::restart::{Asker, Opening};
use super::save::Save;
use super::score::Score;
use super::script::Moment;
use super::tape::Tape;
use super::trace::Trace;
use crate::{App, Canvas, Error, Game, Input, Options, Report, Result, Setup, Start, Tick};

pub(crate) struct Runner {
    pub app: App,
    options: Options,
    pub opening: Opening,
    game: Box<dyn Game>,
    title_ticks: u64,
    pub ticks: u64,
    /// Whether tick 1 has yet to come, and need not be the next.
    pub waiting: bool,
    /// Whether the game has asked for a restart that ends the run.
    has_ended: bool,
    /// Whether the game has ever asked where the pointer is.
    pub reads_pointer: bool,
    pub reads_wheel: bool,
    /// The last tick, kept for its memory.
    spare_tick: Option<Box<Tick>>,
    pub report: Report,
    pub inputs: Inputs,
    pub recorder: Recorder,
    pub trace: Trace,
    pub score: Score,
    pub save: Save,
    pub tape: Tape,
    /// `Game::tick` returns nothing, so this waits here for the session.
    pub failure: Option<Error>,
}

impl Runner {
    pub fn new(app: App, options: Options) -> Result<Self> {
        app.check_size()?;
        app.check_keys()?;
        let opening = Opening::first(&app, &options);
        let mut runner = Self {
            game: (app.new_game)(opening.setup, opening.saved.as_deref())?,
            title_ticks: 0,
            ticks: 0,
            waiting: false,
            has_ended: false,
            reads_pointer: false,
            reads_wheel: false,
            spare_tick: Some(Box::new(Tick::roomy(&app))),
            report: Report::new(),
            inputs: Inputs::new(&app),
            recorder: Recorder::new(Recording::new(&app, &opening), options.record),
            trace: Trace::new(options.trace),
            score: Score::new(&app),
            save: Save::new(&app),
            tape: Tape::default(),
            failure: None,
            opening,
            app,
            options,
        };
        runner.begin_run();
        Ok(runner)
    }

    pub fn restart(&mut self, asker: Asker) -> Result<()> {
        self.score.end_game();
        let (best, saved) = (self.score.best, self.save.text());
        self.opening = (self.opening).next(&self.app, &self.options, best, saved, asker);
        // If making the game panics, that is the new run's crash.
        (self.title_ticks, self.ticks) = (0, 0);
        (self.recorder).begin_run(Recording::new(&self.app, &self.opening));
        self.game = (self.app.new_game)(self.opening.setup, self.opening.saved.as_deref())?;
        self.begin_run();
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        // Nobody may be there to play the run that comes after a script's.
        let is_after_script = self.options.script.is_some() && !self.opening.is_scripted;
        let is_reached = |limit| self.ticks >= limit && !self.is_replaying_title();
        (self.options.tick_limit).is_some_and(|limit| is_after_script || is_reached(limit))
    }

    pub fn is_replaying_title(&self) -> bool {
        self.waiting && self.opening.is_scripted
    }

    fn begin_run(&mut self) {
        self.waiting = match self.opening.is_scripted {
            true => self.opening.setup.title_screen && self.script_has_more_title(),
            false => self.app.start != Start::AtOnce,
        };
        self.score.best = self.opening.setup.best;
        self.save.set(self.opening.saved.as_deref());
        self.inputs.begin_run(self.opening.is_scripted);
        self.read_report();
        self.trace.add(0, &self.report);
        self.ask_about_restart();
    }

    /// The game is asked as part of each tick, so that a replay of those ticks meets a panic here.
    fn ask_about_restart(&mut self) {
        self.has_ended = self.opening.is_live && self.game.wants_restart();
    }

    fn script_has_more_title(&self) -> bool {
        let script = self.options.script.as_ref();
        script.is_some_and(|script| script.title_ticks > Some(self.title_ticks))
    }

    fn next_moment(&self) -> Moment {
        match self.waiting {
            true => Moment::Title(self.title_ticks + 1),
            false => Moment::Run(self.ticks + 1),
        }
    }

    /// A title screen may have its own use for the arrows, so only a press ends one.
    fn ends_the_wait(&self, tick: &Tick) -> bool {
        let any_key = self.app.used_keys().iter().any(|&key| tick.went_down(key));
        let any_key = any_key || !tick.typed().is_empty();
        tick.input().pressed || (any_key && self.app.start == Start::OnPress)
    }

    fn play(&mut self, tick: &mut Tick) -> Result<()> {
        let moment = self.next_moment();
        self.inputs.add_releases(tick, &self.app);
        self.recorder.record(moment, tick, &self.app);
        // A script with no `live` line goes on through the game's own restart.
        if !self.opening.is_live && self.game.wants_restart() {
            self.score.end_game();
            let setup = Setup {
                best: self.score.best,
                ..Setup::seeded(self.opening.setup.seed)
            };
            self.game = (self.app.new_game)(setup, self.save.text())?;
        }
        match moment {
            Moment::Title(number) => self.title_ticks = number,
            Moment::Run(number) => self.ticks = number,
        }

        self.game.on_tick(tick);
        if self.app.has_sound() {
            self.tape.add(self.ticks, tick.sound());
        }
        self.reads_wheel |= tick.wheel_was_read.get();
        self.read_report();
        if self.waiting {
            self.waiting = !self.opening.is_scripted || self.script_has_more_title();
        } else {
            self.count(tick);
        }
        self.ask_about_restart();
        tick.saved().map_or(Ok(()), |text| self.save.replace(text))
    }

    /// What is done for a tick of the run, and not for one of a title screen.
    fn count(&mut self, tick: &Tick) {
        self.reads_pointer |= tick.pointer_was_read.get();
        self.trace.add(self.ticks, &self.report);
        self.score.read(self.ticks, &self.report);
        if self.is_finished() {
            self.score.count();
        }
    }

    fn read_report(&mut self) {
        self.report.clear();
        self.game.inspect(&mut self.report);
    }
}

impl Game for Runner {
    fn tick(&mut self, given: &Input) {
        if self.is_finished() || self.has_ended {
            return;
        }
        let script = (self.options.script.as_ref()).filter(|_| self.opening.is_scripted);
        let script = script.map(|script| (script, self.next_moment()));
        let mut tick = self.spare_tick.take().unwrap_or_default();
        tick.clear();
        tick.skips_sound = self.tape.is_skipped;
        self.inputs.fill(&mut tick, &self.app, given, script);
        self.waiting &= !self.ends_the_wait(&tick);
        // Behind a prompt, the game stands still.
        if (!self.waiting || self.opening.setup.title_screen)
            && let Err(failure) = self.play(&mut tick)
        {
            self.failure = Some(failure);
        }
        self.spare_tick = Some(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        self.game.inspect(report);
    }

    /// Whether the session should begin a new run.
    fn wants_restart(&self) -> bool {
        self.has_ended
    }
}
