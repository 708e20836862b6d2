//! The second layer: plays an app, with no window, clock or file.

mod controls;
pub(crate) mod encoding;
pub(crate) mod event;
pub(crate) mod hindsight;
mod input;
pub(crate) mod notices;
mod options;
mod overlay;
pub(crate) mod recorder;
pub(crate) mod restart;
mod runner;
pub(crate) mod save;
mod score;
pub(crate) mod script;
mod seek;
mod stored_names;
mod strokes;
mod summary;
pub(crate) mod tape;
pub(crate) mod trace;
mod unlisted;
mod wrap;

pub use options::Options;
pub use overlay::draw_overlay;
pub use score::Death;
pub use script::Script;
pub use summary::summary;

use crate::{App, Canvas, Device, Game, Input, Key, Report, Result, Start, Timestep, Vec2};
use event::Event;
use notices::{draw_frozen_mark, draw_prompt};
use recorder::Recording;
use restart::Asker;
use runner::Runner;
use seek::Seek;
use std::time::Duration;

/// An app being played. The window, headless runs, the book's figures and its web player all
/// drive one of these.
///
/// A *run* lasts from tick 0 until a restart. The methods that return a `Result` fail only when
/// the app cannot make a new game, its size or its keys are wrong, or a save is refused.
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
    seek: Option<Seek>,
    hitboxes: bool,
    device: Device,
}

/// Playing.
impl Session {
    /// Makes the first game, at tick 0.
    pub fn new(app: App, options: Options) -> Result<Self> {
        Self::open(app, options, None)
    }

    fn open(app: App, options: Options, earlier: Option<Recording>) -> Result<Self> {
        Ok(Self {
            timestep: (app.new_timestep)(),
            runner: Runner::new(app, options, earlier)?,
            frozen: false,
            seek: None,
            hitboxes: false,
            device: Device::Keys,
        })
    }

    /// One frame of a display, `elapsed` after the last. The app's timestep decides how many
    /// ticks that is. A host that calls [`Session::key_down`] and the like passes [`Input::NONE`].
    pub fn frame(&mut self, input: &Input, elapsed: Duration) -> Result<()> {
        if self.frozen {
            if input.pressed {
                self.runner.inputs.live.press(*input, true);
            }
            return Ok(());
        }
        self.seek = None;
        let input = self.runner.inputs.live.lend(input);
        self.timestep.frame(&mut self.runner, &input, elapsed);
        self.after_ticks()
    }

    /// One tick, frozen or not, without the timestep. `input` is added to the script's.
    pub fn tick(&mut self, input: &Input) -> Result<()> {
        self.seek = None;
        self.take_back_press();
        self.runner.tick(input);
        self.after_ticks()
    }

    /// Plays the script up to and including `tick`. Its title screen, if it has one, comes first.
    pub fn run_to(&mut self, tick: u64) -> Result<()> {
        while self.runner.is_replaying_title() {
            self.tick(&Input::NONE)?;
        }
        (self.ticks()..tick).try_for_each(|_| self.tick(&Input::NONE))
    }

    /// Freezes, and takes one tick. A press made while frozen is that tick's press. After a
    /// rewind, a player who does nothing gets the tick that was played before.
    pub fn step(&mut self) -> Result<()> {
        let can_go_on = self.ticks() < self.run_length() && !self.runner.wants_restart();
        if can_go_on && self.runner.inputs.live.is_idle() {
            return self.seek(self.ticks() + 1);
        }
        self.frozen = true;
        if self.runner.app.start == Start::OnPress {
            self.runner.waiting = false;
        }
        self.tick(&Input::NONE)
    }

    /// Begins a new run at tick 0, unfrozen.
    pub fn restart(&mut self) -> Result<()> {
        self.begin_run(Asker::Player)
    }

    /// Stops or resumes time. Frames that pass while frozen never reach the timestep. A press or
    /// a tap made meanwhile goes to the next tick.
    pub fn freeze(&mut self, frozen: bool) {
        self.frozen = frozen;
        if frozen {
            self.take_back_press();
        }
    }

    /// Turns the overlay on or off.
    pub fn show_hitboxes(&mut self, shown: bool) {
        self.hitboxes = shown;
    }

    /// Says what the player is holding. It changes what hints are drawn, and nothing else.
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    /// A timestep may be keeping a press for its next tick. Only a new one is sure to forget it.
    fn take_back_press(&mut self) {
        if self.runner.inputs.live.take_back() {
            self.timestep = (self.runner.app.new_timestep)();
        }
    }

    fn begin_run(&mut self, asker: Asker) -> Result<()> {
        self.timestep = (self.runner.app.new_timestep)();
        (self.frozen, self.seek) = (false, None);
        self.runner.restart(asker)
    }

    fn after_ticks(&mut self) -> Result<()> {
        if self.runner.wants_restart() && !self.is_finished() {
            self.begin_run(Asker::Game)?;
            if self.runner.app.retry_at_once {
                self.runner.tick(&Input::PRESS);
            }
        }
        self.runner.failure.take().map_or(Ok(()), Err)
    }
}

/// What the player does. A host reports it as it happens, and it goes to the next tick.
impl Session {
    /// The one way in. The methods after it are for a test that acts as a player.
    pub(crate) fn hear(&mut self, mut event: Event) {
        if let Event::Click(point) | Event::PointerMoved(point) = &mut event {
            *point = self.nearest_pixel(*point);
        }
        let Runner { app, inputs, .. } = &mut self.runner;
        inputs.live.hear(event, app, self.frozen);
    }

    /// A key went down. Repeats are ignored, and so is a key that means nothing to this game.
    pub fn key_down(&mut self, key: Key) {
        self.hear(Event::KeyDown(key));
    }

    /// A key came up.
    pub fn key_up(&mut self, key: Key) {
        self.hear(Event::KeyUp(key));
    }

    /// Every key comes up, as when a window loses the focus.
    pub fn release_keys(&mut self) {
        self.hear(Event::AllKeysUp);
    }

    /// The pointer moved to `point`, in the world's pixels. The game gets the nearest whole pixel
    /// of the world. Under a script, it gets only the script's pointer.
    pub fn move_pointer(&mut self, point: Vec2) {
        self.hear(Event::PointerMoved(point));
    }

    /// The left button or a finger went down at `point`, and came up: a press, and a move of the pointer.
    pub fn click(&mut self, point: Vec2) {
        self.hear(Event::Click(point));
    }

    /// The player typed `text`.
    pub fn type_text(&mut self, text: &str) {
        (text.chars()).for_each(|character| self.hear(Event::Typed(character)));
    }

    /// The wheel turned. The way that scrolls a page down is positive.
    pub fn scroll(&mut self, notches: i32) {
        self.hear(Event::Wheel(notches));
    }

    fn nearest_pixel(&self, point: Vec2) -> Vec2 {
        let (x, y) = point.to_pixel();
        let (right, bottom) = (self.app().width() - 1, self.app().height() - 1);
        Vec2::new(x.clamp(0, right) as f32, y.clamp(0, bottom) as f32)
    }
}

/// The best score. A run's score counts at a death or another end, a restart and the tick limit.
impl Session {
    /// The best score so far.
    pub fn best(&self) -> u32 {
        self.runner.score.best_ever()
    }

    /// Counts the score as it stands. Call it when the player quits, or may never come back.
    /// The run can still go on.
    pub fn count_score(&mut self) {
        self.runner.score.count();
    }

    /// The highest score that has counted since the last call. A host saves it, unless it has a
    /// higher one stored. It is never a script's `best`, which somebody else may have earned.
    pub fn take_score_to_save(&mut self) -> Option<u32> {
        self.runner.score.to_save.take()
    }

    /// Tells later games of a best score that was set elsewhere, if it is higher.
    pub fn raise_best(&mut self, best: u32) {
        self.runner.score.best = self.best().max(best);
    }
}

/// The saved game. Only an app made by [`App::with_save`] has one.
impl Session {
    /// Like [`Session::new`], for a game that has saved `text` before. A script's own `saved` takes
    /// its place, and so does a recording's lack of one.
    pub fn with_save(mut app: App, options: Options, text: &str) -> Result<Self> {
        app.stored_save = Some(text.to_owned());
        Self::new(app, options)
    }

    /// The text that the game last saved, or else the one that it began with.
    pub fn saved(&self) -> Option<&str> {
        self.runner.save.text()
    }

    /// The same, if the game has changed it since the last call. A host stores it, unless it is
    /// playing a script.
    pub fn take_save(&mut self) -> Option<&str> {
        self.runner.save.take_news()
    }

    /// Tells later games of a save that was made elsewhere.
    pub fn set_save(&mut self, text: &str) {
        self.runner.save.set(Some(text));
    }
}

/// Listening. Only an app that says [`App::sound`] has any.
///
/// ```
/// # use fledgling_platform::*;
/// /// The first second of a run, with one press on tick 30.
/// fn one_second(app: App) -> Result<Vec<i16>> {
///     let mut session = Session::new(app, Options::scripted(0, Script::pressing([30])))?;
///     session.keep_sound();
///     session.run_to(60)?;
///     Ok(session.sound().to_vec())
/// }
/// ```
impl Session {
    /// From now on, adds each tick's samples to [`Session::sound`].
    pub fn keep_sound(&mut self) {
        self.runner.tape.keep_recent();
    }

    /// From now on, gives the game no samples to fill, so that it spends no time on mixing.
    #[doc(hidden)]
    pub fn skip_sound(&mut self) {
        self.runner.tape.is_skipped = true;
    }

    /// The samples of every tick since [`Session::clear_sound`], as the game wrote them. A title
    /// screen's ticks are among them.
    pub fn sound(&self) -> &[i16] {
        self.runner.tape.recent()
    }

    /// Forgets the sound so far, once it has been played.
    pub fn clear_sound(&mut self) {
        self.runner.tape.clear_recent();
    }
}

/// Saving, for the desktop host.
#[cfg(not(target_family = "wasm"))]
impl Session {
    /// From now on, keeps the sound of the run that [`Session::recording`] replays.
    pub(crate) fn record_sound(&mut self) {
        self.runner.tape.unsaved.get_or_insert_default();
    }

    pub(crate) fn unsaved_sound(&mut self) -> Option<&mut tape::Unsaved> {
        self.runner.tape.unsaved.as_mut()
    }

    pub(crate) fn last_run(&self) -> &Recording {
        self.runner.recorder.last_run()
    }
}

/// Looking.
impl Session {
    /// The app being played.
    pub fn app(&self) -> &App {
        &self.runner.app
    }

    /// Draws the game, the overlay if it is on, and a notice while waiting or frozen.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.device.draw_for(|| self.runner.draw(canvas));
        if self.hitboxes && self.frozen {
            (self.runner.hindsight).draw_trail(canvas, self.ticks(), self.report());
        }
        if self.hitboxes {
            draw_overlay(canvas, self.report());
        }
        if self.frozen {
            draw_frozen_mark(canvas, self.ticks(), self.seeking());
        } else if self.is_waiting() && self.runner.app.start == Start::OnPress {
            let app = self.app();
            draw_prompt(canvas, app.prompt_heading, &app.prompt_text(self.device));
        }
    }

    /// What [`Session::draw`] draws, on a new canvas the size of the world.
    pub fn picture(&self) -> Canvas {
        let mut canvas = Canvas::new(self.app().width(), self.app().height());
        self.draw(&mut canvas);
        canvas
    }

    /// What the game said about itself after the last tick.
    pub fn report(&self) -> &Report {
        &self.runner.report
    }

    /// With [`Options::trace`], a line of JSON for tick 0 and for each tick since.
    pub fn trace(&self) -> &str {
        self.runner.trace.lines()
    }

    /// Forgets the trace so far, once it has been written out.
    pub fn clear_trace(&mut self) {
        self.runner.trace.clear();
    }

    /// With [`Options::record`], a script that replays the last run that had a tick.
    pub fn recording(&self) -> &Script {
        &self.runner.recorder.last_run().script
    }

    /// The length of the run that [`Session::recording`] replays.
    pub fn recorded_ticks(&self) -> u64 {
        self.runner.recorder.last_run().ticks
    }

    /// The latest death. Each is given once.
    pub fn take_death(&mut self) -> Option<Death> {
        self.runner.score.death.take()
    }

    /// Ticks so far in this run.
    pub fn ticks(&self) -> u64 {
        self.runner.ticks
    }

    /// This run's course.
    pub fn seed(&self) -> u64 {
        self.runner.opening.setup.seed
    }

    /// Whether the run has yet to see its first press.
    pub fn is_waiting(&self) -> bool {
        self.runner.waiting
    }

    /// Whether the game has asked where the pointer is, and so wants a drag for itself.
    pub(crate) fn reads_pointer(&self) -> bool {
        self.runner.reads_pointer
    }

    /// Whether the game has asked how the wheel turned, and so wants it for itself.
    pub(crate) fn reads_wheel(&self) -> bool {
        self.runner.reads_wheel
    }

    /// Whether time is stopped.
    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    /// With an [`Options::tick_limit`]: whether the run has reached it, or a script's run has ended.
    pub fn is_finished(&self) -> bool {
        self.runner.is_finished()
    }

    /// Whether the overlay is on.
    pub fn shows_hitboxes(&self) -> bool {
        self.hitboxes
    }
}
