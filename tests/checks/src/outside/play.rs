//! Runs that a check judges for itself, by their sound, their frames or their best score.

use std::cell::{Cell, OnceCell};

use platform::{Canvas, Rect, Report, Session};

use super::evidence::Suspicion;
use super::frames::or_fail;
use super::run::{Check, Run};
use super::{Action, Pilot, Project};

/// A run with its pilot, between two ticks. Nothing is compared with the model.
pub struct Play {
    pub(super) run: Run,
    pilot: Box<Pilot<'static, Action>>,
    frame: OnceCell<Canvas>,
    /// An earlier frame's memory, since asking the system for more takes longer than drawing.
    spare: Cell<Canvas>,
}

impl Play {
    /// A new game, at tick 0. `case` says what the player does in it.
    #[track_caller]
    pub fn new(
        project: &'static Project,
        case: &str,
        seed: u64,
        pilot: Box<Pilot<'static, Action>>,
    ) -> Play {
        let check = Check::new(project, "The game starts, and plays without an error.");
        let mut run = or_fail(check.start(case, seed));
        run.session.keep_sound();
        Play {
            run,
            pilot,
            frame: OnceCell::new(),
            spare: Cell::default(),
        }
    }

    /// Plays one tick, unless the pilot ends the run.
    #[track_caller]
    pub fn advance(&mut self) -> bool {
        let next = self.tick() + 1;
        let Some(action) = (self.pilot)(next, &self.run.expected) else {
            return false;
        };
        self.act(action);
        true
    }

    /// Plays on to `tick`, unless the pilot ends the run sooner.
    #[track_caller]
    pub fn advance_to(&mut self, tick: u64) -> bool {
        while self.tick() < tick && self.advance() {}
        self.tick() == tick
    }

    /// Plays on until the model's report `is_there`, unless the pilot ends the run sooner.
    #[track_caller]
    pub fn advance_until(&mut self, is_there: &dyn Fn(&Report) -> bool) -> bool {
        while !is_there(self.expected()) && self.advance() {}
        is_there(self.expected())
    }

    /// Plays one tick without asking the pilot.
    #[track_caller]
    pub fn act(&mut self, action: Action) {
        if let Some(frame) = self.frame.take() {
            self.spare.set(frame);
        }
        self.run.session.clear_sound();
        or_fail(self.run.tick(action));
    }

    /// The number of the last tick.
    pub fn tick(&self) -> u64 {
        self.run.session.ticks()
    }

    /// What the player has done on each tick so far.
    pub fn actions(&self) -> &[Action] {
        &self.run.actions
    }

    /// The game. Its sound is that of the last tick alone.
    pub fn session(&self) -> &Session {
        &self.run.session
    }

    /// The model's report.
    pub fn expected(&self) -> &Report {
        &self.run.expected
    }

    /// The game's frame. The test fails if `draw` panics, or leaves a pixel unpainted.
    #[track_caller]
    pub fn frame(&self) -> &Canvas {
        (self.frame).get_or_init(|| or_fail(self.run.frame(self.spare.take())))
    }

    /// What would be said of this tick, should later ones bear it out.
    pub fn suspect(&self, rule: &str, marked: &[Rect], expected: &str, yours: &str) -> Suspicion {
        self.run.suspect(rule, marked, "", expected, yours)
    }

    /// Fails the test at this tick, with the `marked` boxes outlined in its picture.
    #[track_caller]
    pub fn fail(&self, rule: &str, marked: &[Rect], expected: &str, yours: &str) -> ! {
        self.suspect(rule, marked, expected, yours).raise()
    }
}
