//! The second layer: plays an app, with no window, clock or file.

pub(crate) mod notices;
pub(crate) mod options;
mod overlay;
mod runner;
pub(crate) mod script;
mod trace;

pub use options::Options;
pub use overlay::draw_overlay;
pub use runner::Death;
pub use script::Script;

use crate::{App, Canvas, Game, HEIGHT, Input, Report, Result, Start, Timestep, WIDTH};
use notices::{draw_frozen_mark, draw_prompt};
use runner::Runner;
use std::time::Duration;

/// An app being played. The window, headless runs, the book's figures and its web player all
/// drive one of these.
///
/// A *run* lasts from tick 0 until a restart. The methods that return a `Result` fail only when
/// the app cannot make a new game.
///
/// ```
/// # use fledgling_platform::*;
/// /// Tick 49, after one press on tick 30.
/// fn figure(app: App) -> Result<Canvas> {
///     let mut session = Session::new(app, Options::scripted(0, Script::pressing([30])))?;
///     session.run_to(49)?;
///     session.show_hitboxes(true);
///     Ok(session.picture())
/// }
/// ```
pub struct Session {
    runner: Runner,
    timestep: Box<dyn Timestep>,
    frozen: bool,
    /// A press made while frozen, kept for the next step.
    held: Input,
    hitboxes: bool,
}

/// Playing.
impl Session {
    /// Makes the first game, at tick 0.
    pub fn new(app: App, options: Options) -> Result<Self> {
        Ok(Self {
            timestep: (app.new_timestep)(),
            runner: Runner::new(app, options)?,
            frozen: false,
            held: Input::NONE,
            hitboxes: false,
        })
    }

    /// One frame of a display, `elapsed` after the last. The app's timestep decides how many
    /// ticks that is.
    pub fn frame(&mut self, input: &Input, elapsed: Duration) -> Result<()> {
        if !self.frozen {
            self.timestep.frame(&mut self.runner, input, elapsed);
        } else if input.pressed {
            self.held = *input;
        }
        self.after_ticks()
    }

    /// One tick, frozen or not, without the timestep. `input` is added to the script's.
    pub fn tick(&mut self, input: &Input) -> Result<()> {
        self.runner.tick(input);
        self.after_ticks()
    }

    /// Plays the script up to and including `tick`.
    pub fn run_to(&mut self, tick: u64) -> Result<()> {
        (self.ticks()..tick).try_for_each(|_| self.tick(&Input::NONE))
    }

    /// Freezes, and takes one tick. A press made while frozen is that tick's press.
    pub fn step(&mut self) -> Result<()> {
        self.frozen = true;
        if self.runner.app.start == Start::OnPress {
            self.runner.waiting = false;
        }
        let input = std::mem::take(&mut self.held);
        self.tick(&input)
    }

    /// Begins a new run at tick 0, unfrozen.
    pub fn restart(&mut self) -> Result<()> {
        self.timestep = (self.runner.app.new_timestep)();
        self.freeze(false);
        self.runner.restart()
    }

    /// Stops or resumes time. Frames that pass while frozen never reach the timestep.
    pub fn freeze(&mut self, frozen: bool) {
        self.frozen = frozen;
        self.held = Input::NONE;
    }

    /// Turns the overlay on or off.
    pub fn show_hitboxes(&mut self, shown: bool) {
        self.hitboxes = shown;
    }

    /// Tells later games of a best score that was set elsewhere, if it is higher.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn raise_best(&mut self, best: u32) {
        self.runner.options.best = self.best().max(best);
    }

    fn after_ticks(&mut self) -> Result<()> {
        if self.runner.wants_restart() && !self.is_finished() {
            self.restart()?;
        }
        self.runner.failure.take().map_or(Ok(()), Err)
    }
}

/// Looking.
impl Session {
    /// Draws the game, the overlay if it is on, and a notice while waiting or frozen.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.runner.draw(canvas);
        if self.hitboxes {
            draw_overlay(canvas, self.report());
        }
        if self.frozen {
            draw_frozen_mark(canvas, self.ticks());
        } else if self.is_waiting() && self.runner.app.start == Start::OnPress {
            draw_prompt(canvas);
        }
    }

    /// What [`Session::draw`] draws, on a new canvas the size of the world.
    pub fn picture(&self) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, HEIGHT);
        self.draw(&mut canvas);
        canvas
    }

    /// What the game said about itself after the last tick.
    pub fn report(&self) -> &Report {
        &self.runner.report
    }

    /// With [`Options::trace`], a line of JSON for tick 0 and for each tick since.
    pub fn trace(&self) -> &str {
        &self.runner.trace
    }

    /// Forgets the trace so far, once it has been written out.
    pub fn clear_trace(&mut self) {
        self.runner.trace.clear();
    }

    /// With [`Options::record`], a script that replays the last run that had a tick.
    pub fn recording(&self) -> &Script {
        &self.runner.recording
    }

    /// The length of the run that [`Session::recording`] replays.
    pub fn recorded_ticks(&self) -> u64 {
        self.runner.recorded_ticks
    }

    /// The latest death. Each is given once.
    pub fn take_death(&mut self) -> Option<Death> {
        self.runner.death.take()
    }

    /// Ticks so far in this run.
    pub fn ticks(&self) -> u64 {
        self.runner.ticks
    }

    /// This run's course.
    pub fn seed(&self) -> u64 {
        self.runner.options.seed
    }

    /// The best score so far.
    pub fn best(&self) -> u32 {
        self.runner.options.best
    }

    /// Whether the run has yet to see its first press.
    pub fn is_waiting(&self) -> bool {
        self.runner.waiting
    }

    /// Whether time is stopped.
    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    /// Whether the run has reached [`Options::tick_limit`].
    pub fn is_finished(&self) -> bool {
        self.runner.is_finished()
    }

    /// Whether the overlay is on.
    pub fn shows_hitboxes(&self) -> bool {
        self.hitboxes
    }
}
