//! A run of a game whose rules are the learner's own, so that no model can play beside it.

use platform::{App, Canvas, Key, Options, Rect, Report, Script, Session, Vec2};

use super::difference::{EVERYWHERE, bounds, changes};
use super::evidence::Suspicion;
use super::soundless::is_soundless;
use super::twin::Flaw;
use super::{standing_out, words};
use crate::entry::Label;
use crate::finding::Finding;
use crate::panels::blank;
use crate::panics::{Panicked, catch};
use crate::snapshot::test_name;

/// A game between two ticks. The check holds its keys, and judges what it sees.
pub struct Trial {
    app: fn() -> App,
    case: String,
    /// The test's name, which its picture and script take.
    name: String,
    session: Session,
    held: Vec<Key>,
}

impl Trial {
    /// A new game, at tick 0 of `script`. `case` says where it is played, and what the player does.
    #[track_caller]
    pub fn new(app: fn() -> App, case: &str, script: Script) -> Trial {
        let options = Options {
            record: true,
            ..Options::scripted(0, script.clone())
        };
        let unmade = match catch(|| Session::new(app(), options)) {
            Ok(Ok(mut session)) => {
                if is_soundless() {
                    session.skip_sound();
                }
                return Trial {
                    app,
                    case: case.to_string(),
                    name: test_name(),
                    session,
                    held: Vec::new(),
                };
            }
            Ok(Err(error)) => Finding::wrong(words::RULE_OF_PLAY, case)
                .with(Label::Expected, words::NEW_GAME)
                .with(Label::Yours, &words::the_error(&error)),
            Err(panicked) => panicked.finding(words::PANICS_WHEN_MADE, case),
        };
        without_frame(unmade, test_name(), 0, script).raise()
    }

    /// The same run up to this tick, with the rest of its script left out.
    #[track_caller]
    pub fn taken_over(&self, case: &str) -> Trial {
        let mut trial = Trial::new(self.app, case, self.session.recording().clone());
        (0..self.ticks()).for_each(|_| trial.tick(&[]));
        trial
    }

    /// Plays one tick with these keys down, besides those of the script.
    #[track_caller]
    pub fn tick(&mut self, held: &[Key]) {
        if held != self.held {
            for key in self.held.iter().filter(|it| !held.contains(it)) {
                self.session.key_up(*key);
            }
            for key in held.iter().filter(|it| !self.held.contains(it)) {
                self.session.key_down(*key);
            }
            self.held = held.to_vec();
        }
        let next = self.ticks() + 1;
        match catch(|| self.session.run_to(next)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => {
                let yours = words::the_error(&error);
                self.fail(words::RULE_OF_PLAY, &[], &[], words::NO_ERROR, &yours)
            }
            Err(panicked) => self.panicked(panicked, words::PANICS_IN_A_TICK),
        }
    }

    /// Goes back to an earlier tick, so that a failure shows where the trouble began.
    #[track_caller]
    pub fn rewind(&mut self, tick: u64) {
        // These ticks have been played once without an error.
        let _ = self.session.seek(tick);
        self.session.freeze(false);
        self.session.release_keys();
        self.held.clear();
    }

    /// The number of the last tick.
    pub fn ticks(&self) -> u64 {
        self.session.ticks()
    }

    /// What the game said after the last tick.
    pub fn report(&self) -> &Report {
        self.session.report()
    }

    /// The game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The point of the world at the top left corner of the frame.
    pub fn camera(&self) -> Vec2 {
        self.report().camera_position().unwrap_or(Vec2::ZERO)
    }

    /// Where a box of the world is in the frame.
    pub fn in_frame(&self, rect: Rect) -> Rect {
        Rect::at(rect.position() - self.camera(), rect.size())
    }

    /// The game's frame. The test fails if `draw` panics.
    #[track_caller]
    pub fn frame(&self) -> Canvas {
        self.drawn_over(0)
    }

    /// The frame leaves nothing of the one before, even under a translucent colour.
    #[track_caller]
    pub fn expect_painted(&self) {
        let gaps = changes(&self.frame(), &self.drawn_over(0xFF_FFFF), EVERYWHERE);
        if let Some(area) = bounds(&gaps) {
            let yours = words::shows_through(gaps.len(), area);
            let area = Rect::at(area.position() + self.camera(), area.size());
            let (rule, expected) = (words::RULE_OF_PAINT, words::NOTHING_LEFT);
            self.fail(rule, &[area], &[], expected, &yours);
        }
    }

    /// Whether this box of the world has only the colours of the scenery beside it. It is a
    /// guess, for when no twin can tell.
    #[track_caller]
    pub fn looks_empty(&self, rect: Rect) -> bool {
        let flaw = standing_out::flaw(&self.frame(), self.in_frame(rect), &[]);
        matches!(flaw, Some(Flaw::Missing))
    }

    /// Whether each half of this box of the world stands out from the scenery. It is a guess too.
    #[track_caller]
    pub fn looks_filled(&self, rect: Rect) -> bool {
        let flaw = standing_out::flaw(&self.frame(), self.in_frame(rect), &[]);
        matches!(flaw, None | Some(Flaw::Spills(_)))
    }

    /// Fails the test at this tick. Its picture outlines the boxes of the world that the rule is
    /// about, and those that the game has `reported`.
    #[track_caller]
    pub fn fail(
        &self,
        rule: &str,
        marked: &[Rect],
        reported: &[Rect],
        expected: &str,
        yours: &str,
    ) -> ! {
        let finding = Finding::wrong(rule, &self.describe())
            .with(Label::FirstAt, &words::tick(self.ticks()))
            .with(Label::Expected, expected)
            .with(Label::Yours, yours);
        let in_frame = |boxes: &[Rect]| Vec::from_iter(boxes.iter().map(|it| self.in_frame(*it)));
        Suspicion {
            frame: catch(|| self.session.picture()).ok(),
            expected: in_frame(marked),
            yours: in_frame(reported),
            ..self.without_frame(finding)
        }
        .raise()
    }

    #[track_caller]
    fn drawn_over(&self, under: u32) -> Canvas {
        let app = self.session.app();
        let mut canvas = blank(app.width(), app.height(), under);
        if let Err(panicked) = catch(|| self.session.draw(&mut canvas)) {
            self.panicked(panicked, words::PANICS_IN_DRAW);
        }
        // A screen ignores the top byte.
        canvas.pixels.iter_mut().for_each(|it| *it &= 0xFF_FFFF);
        canvas
    }

    #[track_caller]
    fn panicked(&self, panicked: Panicked, rule: &str) -> ! {
        let finding = panicked.finding(rule, &self.describe());
        let finding = finding.with(Label::FirstAt, &words::tick(self.ticks()));
        self.without_frame(finding).raise()
    }

    fn without_frame(&self, finding: Finding) -> Suspicion {
        let script = self.session.recording().clone();
        without_frame(finding, self.name.clone(), self.ticks(), script)
    }

    fn describe(&self) -> String {
        match self.held.is_empty() {
            true => self.case.clone(),
            false => words::case_holding(&self.case, &self.held),
        }
    }
}

fn without_frame(finding: Finding, name: String, tick: u64, script: Script) -> Suspicion {
    Suspicion {
        finding,
        name,
        tick,
        frame: None,
        expected: Vec::new(),
        yours: Vec::new(),
        // With no model, a marked box may as well be where the hero must not be.
        legend: words::BOXES_IN_QUESTION,
        script,
    }
}
