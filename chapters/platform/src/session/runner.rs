//! The wrapper that a timestep ticks in place of the game.
//!
//! Counting, scripting, recording and tracing happen here, tick by tick, so none of them depends
//! on how ticks fall into frames.

use super::controls::{Controls, KeyState};
use super::options::next_seed;
use super::recorder::Recorder;
use super::tape::Tape;
use super::trace::TraceLine;
use crate::game::ByKey;
use crate::{App, Canvas, Error, Game, Input, Options, Report, Result, Setup, Start};
use crate::{Key, Tick, Vec2};
use std::cell::Cell;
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
    /// What `game` was made from.
    setup: Setup,
    has_died: bool,
    /// The game is being asked about a restart, or replaced. A script does both on its next tick.
    is_restarting: Cell<bool>,
    /// The score of `game` after its last counted tick, if that has yet to count as a best.
    score: Option<u32>,
    pub controls: Controls,
    pointer: Option<Vec2>,
    /// Whether the game has ever asked where the pointer is.
    pub reads_pointer: bool,
    pub ticks: u64,
    pub waiting: bool,
    pub report: Report,
    pub trace: String,
    pub recorder: Recorder,
    pub tape: Tape,
    /// `Game::tick` returns nothing, so these three wait here for the session.
    pub death: Option<Death>,
    pub score_to_save: Option<u32>,
    pub failure: Option<Error>,
}

impl Runner {
    pub fn new(app: App, mut options: Options) -> Result<Self> {
        app.check_size()?;
        app.check_actions()?;
        if let Some(script) = &options.script {
            options.seed = script.seed.unwrap_or(options.seed);
            options.best = script.best.unwrap_or(options.best);
        }
        let setup = setup(&app, &options);
        let mut runner = Self {
            game: (app.new_game)(setup)?,
            setup,
            app,
            options,
            has_died: false,
            is_restarting: Cell::new(false),
            score: None,
            controls: Controls::default(),
            pointer: None,
            reads_pointer: false,
            ticks: 0,
            waiting: false,
            report: Report::new(),
            trace: String::new(),
            recorder: Recorder::new(setup),
            tape: Tape::default(),
            death: None,
            score_to_save: None,
            failure: None,
        };
        runner.begin_run();
        Ok(runner)
    }

    pub fn restart(&mut self) -> Result<()> {
        self.ticks = 0; // If making the game panics, that is the new run's crash.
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

    /// Lets the score as it stands count towards the best.
    pub fn count_score(&mut self) {
        if let Some(score) = self.score.take()
            && self.app.score_name().is_some()
        {
            self.options.best = self.options.best.max(score);
            self.score_to_save = self.score_to_save.max(Some(score));
        }
    }

    fn replace_game(&mut self) -> Result<()> {
        self.count_score();
        self.setup = setup(&self.app, &self.options);
        self.game = (self.app.new_game)(self.setup)?;
        self.has_died = false;
        Ok(())
    }

    /// After a panic in the game: the recording that leads to it.
    #[cfg(not(target_family = "wasm"))]
    pub fn recording_of_crash(&self) -> Recorder {
        let mut recorder = Recorder::new(self.setup);
        if self.ticks > 0 {
            recorder.clone_from(&self.recorder);
            // A tick that never returned cannot say whether it read the pointer.
            recorder.record_pointer(self.pointer);
        }
        recorder.ticks += u64::from(self.is_restarting.get());
        recorder
    }

    fn game_wants_restart(&self) -> bool {
        self.is_restarting.set(true);
        let is_wanted = self.game.wants_restart();
        self.is_restarting.set(false);
        is_wanted
    }

    fn begin_run(&mut self) {
        self.waiting = self.options.script.is_none() && self.app.start != Start::AtOnce;
        self.controls.forget_taps();
        if self.options.script.is_some() {
            self.pointer = None;
        }
        self.read_report();
        self.write_trace();
    }

    /// What the player and the script do on the coming tick, together.
    fn next_tick(&mut self, given: &Input) -> Tick {
        let (script, number) = (self.options.script.as_ref(), self.ticks + 1);
        let live = self.controls.take_press(given);
        let scripted = script.map_or(Input::NONE, |script| script.input(number));
        let mut input = Input::new(
            live.pressed || scripted.pressed,
            live.click.or(scripted.click),
        );

        let mut keys: ByKey<KeyState> = [KeyState::Up; _];
        for &key in Key::ALL {
            let scripted = script.map_or(KeyState::Up, |script| script.key(key, number));
            if self.app.used_keys().contains(&key) {
                keys[key as usize] = scripted.max(self.controls.take_key(key));
            }
            input.pressed |= scripted == KeyState::WentDown && self.app.is_press(key);
        }
        // A press that is no click is a tap of Space, wherever it came from.
        if input == Input::PRESS && self.app.used_keys().contains(&Key::Space) {
            keys[Key::Space as usize] = KeyState::WentDown;
        }

        let moved = match script {
            // A mouse that is only lying on the window must not spoil a replay.
            Some(script) => script.point(number).or(input.click),
            None => input.click.or_else(|| self.controls.moved.take()),
        };
        self.pointer = moved.or(self.pointer);

        let mut tick = Tick::new().with_input(input);
        for &key in Key::ALL {
            tick = match keys[key as usize] {
                KeyState::Up => tick,
                KeyState::Held => tick.holding(key),
                KeyState::WentDown => tick.pressing(key),
            };
        }
        match self.pointer {
            Some(point) => tick.pointing_at(point),
            None => tick,
        }
    }

    /// A title screen may have its own use for the arrows, so only a press ends one.
    fn ends_the_wait(&self, tick: &Tick) -> bool {
        let any_key = Key::ALL.iter().any(|&key| tick.went_down(key));
        tick.input().pressed || (any_key && self.app.start == Start::OnPress)
    }

    fn counted_tick(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        if self.ticks == 1 {
            self.recorder = Recorder::new(self.setup);
        }
        self.recorder.ticks = self.ticks;
        if self.options.record {
            self.recorder.record_input(tick);
        }
        self.game.on_tick(tick);
        self.keep_sound(tick);
        if self.options.record && tick.pointer_was_read() {
            self.recorder.record_pointer(self.pointer);
        }
        self.reads_pointer |= tick.pointer_was_read();

        let was_over = self.report.ending().is_some();
        self.read_report();
        self.write_trace();
        self.score = self.report.value_of("score").map(|score| score as u32);
        self.notice_death();
        let has_just_ended = !was_over && self.report.ending().is_some();
        if has_just_ended || self.is_finished() {
            self.count_score();
        }
    }

    fn keep_sound(&mut self, tick: &mut Tick) {
        if self.app.has_sound() {
            self.tape.add(self.ticks, tick.sound());
        }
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
        self.has_died = true;
        self.death = Some(Death {
            cause,
            tick: self.ticks,
            score: self.score.unwrap_or(0),
        });
        self.count_score();
    }
}

impl Game for Runner {
    fn tick(&mut self, input: &Input) {
        if self.is_finished() || self.wants_restart() {
            return;
        }
        if self.game_wants_restart() {
            self.is_restarting.set(true);
            let replaced = self.replace_game();
            self.is_restarting.set(false);
            if let Err(failure) = replaced {
                self.failure = Some(failure);
                return;
            }
        }
        let mut tick = self.next_tick(input);
        self.waiting &= !self.ends_the_wait(&tick);
        if !self.waiting {
            self.counted_tick(&mut tick);
        } else if self.app.start == Start::TitleScreen {
            self.game.on_tick(&mut tick);
            self.keep_sound(&mut tick);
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
        self.options.script.is_none() && self.game_wants_restart()
    }
}

fn setup(app: &App, options: &Options) -> Setup {
    Setup {
        seed: options.seed,
        best: options.best,
        title_screen: options.script.is_none() && app.start == Start::TitleScreen,
    }
}
