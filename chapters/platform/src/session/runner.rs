//! The wrapper that a timestep ticks in place of the game.
//!
//! Input, recording, tracing and scoring are done from here, tick by tick, so none of them depends
//! on how ticks fall into frames.

use super::hindsight::Hindsight;
use super::input::Inputs;
use super::recorder::{Recorder, Recording};
use super::restart::{Asker, Opening};
use super::save::Save;
use super::score::Score;
use super::script::Moment;
use super::tape::Tape;
use super::trace::Trace;
use super::unlisted::Unlisted;
use crate::{App, Canvas, Error, Game, Input, Options, Report, Result, Setup, Start, Tick};

pub(crate) struct Runner {
    pub app: App,
    pub options: Options,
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
    unlisted: Unlisted,
    pub hindsight: Hindsight,
    /// `Game::tick` returns nothing, so this waits here for the session.
    pub failure: Option<Error>,
}

impl Runner {
    /// With `earlier`, the first run is that one, at tick 0.
    pub fn new(app: App, options: Options, earlier: Option<Recording>) -> Result<Self> {
        app.check_size()?;
        app.check_keys()?;
        let opening = match &earlier {
            Some(recording) => Opening::of_recording(&app, &recording.script),
            None => Opening::first(&app, &options),
        };
        let recording = earlier.unwrap_or_else(|| Recording::new(&app, &opening));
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
            recorder: Recorder::new(recording, options.record),
            trace: Trace::new(options.trace),
            score: Score::new(&app),
            save: Save::new(&app),
            tape: Tape::default(),
            unlisted: Unlisted::new(&app),
            hindsight: Hindsight::default(),
            failure: None,
            opening,
            app,
            options,
        };
        runner.begin_run();
        runner.trace.add(0, &runner.report);
        Ok(runner)
    }

    pub fn restart(&mut self, asker: Asker) -> Result<()> {
        self.score.end_game();
        let (best, saved) = (self.score.best_ever(), self.save.text());
        self.opening = (self.opening).next(&self.app, &self.options, best, saved, asker);
        // If making the game panics, that is the new run's crash.
        (self.recorder).begin_run(Recording::new(&self.app, &self.opening));
        self.hindsight.forget_run();
        self.make_game()?;
        self.trace.add(0, &self.report);
        Ok(())
    }

    /// Goes back to tick 0 of the same run, which stays in the recorder.
    pub fn rewind(&mut self) -> Result<()> {
        self.score.begin_replay();
        self.hindsight.forget_trail();
        self.inputs.begin_run(true);
        self.make_game()
    }

    fn make_game(&mut self) -> Result<()> {
        (self.title_ticks, self.ticks) = (0, 0);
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

    fn waits_at_tick_0(&self) -> bool {
        match self.opening.is_scripted {
            true => self.opening.setup.title_screen && self.script_has_more_title(),
            false => self.app.start != Start::AtOnce,
        }
    }

    fn begin_run(&mut self) {
        self.waiting = self.waits_at_tick_0();
        self.score.best = self.opening.setup.best;
        self.save.set(self.opening.saved.as_deref());
        self.inputs.begin_run(self.opening.is_scripted);
        self.read_report();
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
        let any_key = any_key || !tick.typed.is_empty();
        tick.input().pressed || (any_key && self.app.start == Start::OnPress)
    }

    /// The next moment that is recorded, or else that the run's script has.
    pub fn next_known_moment(&self) -> Option<Moment> {
        let recording = &self.recorder.this_run;
        let title = Moment::Title(self.title_ticks + 1);
        let next = match self.ticks == 0 && self.opening.setup.title_screen && recording.has(title)
        {
            true => title,
            false => Moment::Run(self.ticks + 1),
        };
        match self.recorder.can_replay(next) {
            true => Some(next),
            false => self.opening.is_scripted.then(|| self.next_moment()),
        }
    }

    /// Plays that moment without the player: it is not heard or traced, and saves nothing.
    pub fn replay(&mut self, moment: Moment) -> Result<()> {
        let mut tick = self.blank_tick();
        tick.is_unheard = self.ticks < self.hindsight.trail_from && self.tape.unsaved.is_none();
        let is_recorded = self.recorder.can_replay(moment);
        let script = match is_recorded {
            true => Some(&self.recorder.this_run.script),
            false => self.options.script.as_ref(),
        };
        let script = script.map(|script| (script, moment));
        self.inputs.fill(&mut tick, &self.app, None, script);
        // A script's press may end its own title screen early.
        let is_cut_short = !is_recorded && self.ends_the_wait(&tick);
        let moment = if is_cut_short {
            Moment::Run(self.ticks + 1)
        } else {
            moment
        };
        self.inputs.add_changes(&mut tick, &self.app);
        match is_recorded {
            true => self.recorder.pass(moment, &tick),
            false => self.recorder.record(moment, &tick, &self.app),
        }
        let played = self.play(moment, &mut tick, true);
        self.spare_tick = Some(tick);
        played
    }

    fn blank_tick(&mut self) -> Box<Tick> {
        let mut tick = self.spare_tick.take().unwrap_or_default();
        tick.clear();
        tick.skips_sound = self.tape.is_skipped;
        tick
    }

    fn play(&mut self, moment: Moment, tick: &mut Tick, is_replay: bool) -> Result<()> {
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
        self.unlisted.check(tick);
        if self.app.has_sound() {
            self.tape.add(self.ticks, tick.sound(), is_replay);
        }
        self.reads_wheel |= tick.wheel_was_read.get();
        self.read_report();
        self.waiting = self.ticks == 0 && self.waits_at_tick_0();
        if self.ticks > 0 {
            self.count(tick, is_replay);
        }
        self.ask_about_restart();
        (tick.saved()).map_or(Ok(()), |text| self.save.replace(text, is_replay))
    }

    /// What is done for a tick of the run, and not for one of a title screen.
    fn count(&mut self, tick: &Tick, is_replay: bool) {
        self.reads_pointer |= tick.pointer_was_read.get();
        if !is_replay {
            self.trace.add(self.ticks, &self.report);
        }
        if self.recorder.keeps_input {
            self.hindsight.add(self.ticks, &self.report, is_replay);
        }
        self.score.read(self.ticks, &self.report, is_replay);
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
        let mut tick = self.blank_tick();
        let script = (self.options.script.as_ref()).filter(|_| self.opening.is_scripted);
        let script = script.map(|script| (script, self.next_moment()));
        self.inputs.fill(&mut tick, &self.app, Some(given), script);
        self.waiting &= !self.ends_the_wait(&tick);
        // Behind a prompt, the game stands still.
        if !self.waiting || self.opening.setup.title_screen {
            let moment = self.next_moment();
            self.inputs.add_changes(&mut tick, &self.app);
            self.recorder.record(moment, &tick, &self.app);
            if let Err(failure) = self.play(moment, &mut tick, false) {
                self.failure = Some(failure);
            }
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
