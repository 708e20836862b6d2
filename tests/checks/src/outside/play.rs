//! Runs that a check judges for itself, by their sound, their frames or their best score.

use std::cell::{Cell, OnceCell};

use platform::{Canvas, Rect, Report, Session};

use super::evidence::Suspicion;
use super::frames::or_fail;
use super::run::{Check, Run};
use super::{Action, Bot, Project, words};

/// A run with its bot, between two ticks. Nothing is compared with the model.
pub struct Play {
    pub(super) run: Run,
    bot: Bot<'static>,
    frame: OnceCell<Canvas>,
    /// An earlier frame's memory, since asking the system for more takes longer than drawing.
    spare: Cell<Canvas>,
}

impl Play {
    /// A new game, at tick 0.
    #[track_caller]
    pub fn new(project: &'static Project, seed: u64, bot: Bot<'static>) -> Play {
        let mut run = or_fail(Check::new(project, words::RULE_OF_PLAY).start(&bot.case, seed));
        run.session.keep_sound();
        Play {
            run,
            bot,
            frame: OnceCell::new(),
            spare: Cell::default(),
        }
    }

    /// Plays one tick, unless the bot ends the run.
    #[track_caller]
    pub fn advance(&mut self) -> bool {
        let Some(action) = self.bot.act(self.tick() + 1, &self.run.expected) else {
            return false;
        };
        self.act(action);
        true
    }

    /// Plays on to `tick`, unless the bot ends the run sooner.
    #[track_caller]
    pub fn advance_to(&mut self, tick: u64) -> bool {
        while self.tick() < tick && self.advance() {}
        self.tick() == tick
    }

    /// Plays on until the model's report `is_there`, unless the bot ends the run sooner.
    #[track_caller]
    pub fn advance_until(&mut self, is_there: &dyn Fn(&Report) -> bool) -> bool {
        while !is_there(self.expected()) && self.advance() {}
        is_there(self.expected())
    }

    /// Plays one tick without asking the bot.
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

    /// Fails the test at this tick, with the `marked` boxes of the world outlined in its picture.
    #[track_caller]
    pub fn fail(&self, rule: &str, marked: &[Rect], expected: &str, yours: &str) -> ! {
        self.suspect(rule, marked, expected, yours).raise()
    }
}
