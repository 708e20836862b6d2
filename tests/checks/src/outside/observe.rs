//! Runs that a check judges for itself, by their sound, their frames or their best score.

use platform::{Canvas, Rect, Report, Session};

use super::frames::or_fail;
use super::run::{Check, Run};
use super::{Action, Pilot, Project};

/// A run, between two ticks.
pub struct Moment(Run);

/// Plays a run, and shows it to `look` at tick 0 and after every tick. Nothing is compared.
#[track_caller]
pub fn observe(
    project: &'static Project,
    rule: &str,
    case: &str,
    seed: u64,
    pilot: &mut Pilot<Action>,
    look: &mut dyn FnMut(&mut Moment),
) {
    let mut moment = Moment(or_fail(Check::new(project, rule).start(case, seed)));
    moment.0.session.keep_sound();
    loop {
        look(&mut moment);
        let run = &mut moment.0;
        let Some(action) = pilot(run.session.ticks() + 1, &run.expected) else {
            return;
        };
        run.session.clear_sound();
        or_fail(run.tick(action));
    }
}

impl Moment {
    /// The game. Its sound is that of the last tick alone.
    pub fn session(&self) -> &Session {
        &self.0.session
    }

    /// The model's report.
    pub fn expected(&self) -> &Report {
        &self.0.expected
    }

    /// The game's frame.
    #[track_caller]
    pub fn frame(&mut self) -> Canvas {
        or_fail(self.0.frame(0))
    }

    /// Fails the test at this tick, with the `marked` boxes outlined in its picture.
    #[track_caller]
    pub fn fail(&self, marked: &[Rect], expected: &str, yours: &str) -> ! {
        self.0.wrong_at(marked, "", expected, yours).raise()
    }
}
