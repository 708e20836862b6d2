//! The learner's game and the model, played side by side.

use platform::{Canvas, Options, Rect, Report, Script, Session, Vec2};

use super::difference::{EVERYWHERE, bounds, changes};
use super::evidence::Suspicion;
use super::soundless::is_soundless;
use super::{Action, Mismatch, Model, Project, words};
use crate::entry::Label;
use crate::finding::Finding;
use crate::panels::wipe;
use crate::panics::{Panicked, catch};
use crate::phrase::as_is;
use crate::snapshot::test_name;

/// A bot may wait for something that an unfinished game never does. No right run is this long.
const MOST_TICKS: u64 = 25_000;
/// How many ticks before a faulty frame are drawn, to find the first.
const LOOK_BACK: usize = 240;
/// What lies under a frame. Where it is left, the frame is drawn again on another colour.
const UNPAINTED: u32 = 0xFD_02_FB;

/// What all the runs of one test share.
#[derive(Clone)]
pub(super) struct Check {
    pub(super) project: &'static Project,
    pub(super) rule: String,
    /// The test's name, which its picture and script take.
    name: String,
}

impl Check {
    #[track_caller]
    pub(super) fn new(project: &'static Project, rule: &str) -> Check {
        Check {
            project,
            rule: rule.to_string(),
            name: test_name(),
        }
    }

    /// Begins a run. `case` says what the player does in it.
    pub(super) fn start(&self, case: &str, seed: u64) -> Result<Run, Finding> {
        let options = Options {
            // Only a failure with sound is shown, and needs its script.
            record: !is_soundless(),
            ..Options::scripted(seed, Script::default())
        };
        let mut session = match catch(|| Session::new((self.project.app)(), options)) {
            Ok(Ok(session)) => session,
            Ok(Err(error)) => {
                return Err(Finding::wrong(&self.rule, case)
                    .with(Label::Expected, words::NEW_GAME)
                    .with(Label::Yours, &words::the_error(&error)));
            }
            Err(panicked) => return Err(panicked.finding(words::PANICS_WHEN_MADE, case)),
        };
        if is_soundless() {
            session.skip_sound();
        }
        let (model, mut expected) = ((self.project.model)(), Report::new());
        model.inspect(&mut expected);
        Ok(Run {
            check: self.clone(),
            case: case.to_string(),
            seed,
            actions: Vec::new(),
            refused: None,
            before: Report::new(),
            session,
            model,
            expected,
        })
    }
}

pub(super) struct Run {
    check: Check,
    case: String,
    seed: u64,
    pub(super) actions: Vec<Action>,
    model: Box<dyn Model>,
    pub(super) session: Session,
    /// The model's report of the last tick, and of the one before.
    pub(super) expected: Report,
    pub(super) before: Report,
    /// A random choice of the last tick that the rules do not allow.
    pub(super) refused: Option<Mismatch>,
}

impl Run {
    pub(super) fn tick(&mut self, action: Action) -> Result<(), Finding> {
        if self.session.ticks() >= MOST_TICKS {
            return Err(self.wrong(words::GETS_FAR_ENOUGH, words::NEVER_GETS_THERE));
        }
        let before = self.actions.last().map_or(&[][..], |it| it.held);
        for key in before.iter().filter(|it| !action.held.contains(it)) {
            self.session.key_up(*key);
        }
        for key in action.held.iter().filter(|it| !before.contains(it)) {
            self.session.key_down(*key);
        }
        self.model.hold(action.held);
        let input = action.input;
        self.actions.push(action);
        self.guarded(&mut |session| session.tick(&input))?;
        self.refused = self.model.tick(&input, self.session.report()).err();
        std::mem::swap(&mut self.before, &mut self.expected);
        self.expected.clear();
        self.model.inspect(&mut self.expected);
        Ok(())
    }

    /// The game's frame, in the memory of `canvas`. A fault is that of the first frame to have one.
    pub(super) fn frame(&self, canvas: Canvas) -> Result<Canvas, Finding> {
        self.painted(canvas, false)
            .map_err(|fault| self.first_fault(fault))
    }

    /// The same test, which also finds what shows through a translucent colour.
    pub(super) fn paints_every_pixel(&self) -> Result<(), Finding> {
        let painted = self.painted(Canvas::default(), true);
        painted.map(|_| ()).map_err(|fault| self.first_fault(fault))
    }

    fn painted(&self, canvas: Canvas, is_thorough: bool) -> Result<Canvas, Box<Suspicion>> {
        let (frame, may_have_gaps) = self.drawn_over(canvas, UNPAINTED)?;
        if !may_have_gaps && !is_thorough {
            return Ok(frame);
        }
        let (again, _) = self.drawn_over(Canvas::default(), !UNPAINTED)?;
        let gaps = changes(&frame, &again, EVERYWHERE);
        let Some(area) = bounds(&gaps) else {
            return Ok(frame);
        };
        let yours = words::shows_through(gaps.len(), area);
        let fault = self.suspect(words::RULE_OF_PAINT, &[], "", words::NOTHING_LEFT, &yours);
        Err(Box::new(Suspicion {
            // A part of the frame, wherever the camera is.
            expected: vec![area],
            ..fault
        }))
    }

    /// The frame on a canvas that was all `under`, and whether any pixel still is.
    fn drawn_over(&self, mut canvas: Canvas, under: u32) -> Result<(Canvas, bool), Box<Suspicion>> {
        let app = self.session.app();
        wipe(&mut canvas, app.width(), app.height(), under & 0xFF_FFFF);
        catch(|| self.session.draw(&mut canvas))
            .map_err(|it| self.panicked(it, words::PANICS_IN_DRAW))?;
        let mut is_left = false;
        for pixel in &mut canvas.pixels {
            // A screen ignores the top byte.
            *pixel &= 0xFF_FFFF;
            is_left |= *pixel == under;
        }
        Ok((canvas, is_left))
    }

    /// Checks draw few frames, so this plays the run again and draws those before `fault`.
    fn first_fault(&self, fault: Box<Suspicion>) -> Finding {
        let earlier = || {
            let mut run = self.check.start(&self.case, self.seed).ok()?;
            let mut canvas = Canvas::default();
            for (done, action) in self.actions.iter().enumerate() {
                if done + LOOK_BACK >= self.actions.len() {
                    canvas = match run.painted(canvas, true) {
                        Ok(canvas) => canvas,
                        Err(fault) => return Some(fault),
                    };
                }
                run.tick(action.clone()).ok()?;
            }
            None
        };
        earlier().unwrap_or(fault).saved()
    }

    /// Runs the learner's ticks. A panic or an error becomes a finding about this run.
    pub(super) fn guarded(
        &mut self,
        code: &mut dyn FnMut(&mut Session) -> platform::Result<()>,
    ) -> Result<(), Finding> {
        match catch(|| code(&mut self.session)) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(error)) => Err(self.wrong(words::NO_ERROR, &as_is(&error.to_string()))),
            Err(panicked) => Err(self.panicked(panicked, words::PANICS_IN_A_TICK).saved()),
        }
    }

    /// A panic breaks a `rule` of its own, and not that of the check that happened to meet it.
    fn panicked(&self, panicked: Panicked, rule: &str) -> Suspicion {
        let finding = panicked.finding(rule, &self.describe());
        self.with_evidence(finding.with(Label::FirstAt, &self.when()), None, &[])
    }

    /// The point of the world at the top left corner of the game's frame.
    pub(super) fn camera(&self) -> Vec2 {
        (self.session.report().camera_position()).unwrap_or(Vec2::ZERO)
    }

    /// Where a box of the world is in the game's frame.
    pub(super) fn in_frame(&self, rect: Rect) -> Rect {
        Rect::at(rect.position() - self.camera(), rect.size())
    }

    /// The game's own boxes that the rules name, where they are in its frame.
    pub(super) fn boxes(&self) -> Vec<Rect> {
        let labels = self.check.project.labels.iter();
        let boxes = labels.flat_map(|label| self.session.report().rects(label));
        Vec::from_iter(boxes.map(|it| self.in_frame(it)))
    }

    pub(super) fn wrong(&self, expected: &str, yours: &str) -> Finding {
        self.suspect(&self.check.rule, &[], "", expected, yours)
            .saved()
    }

    /// A finding about the last tick, with the `wanted` boxes of the world marked in its picture.
    pub(super) fn suspect(
        &self,
        rule: &str,
        wanted: &[Rect],
        before: &str,
        expected: &str,
        yours: &str,
    ) -> Suspicion {
        let finding = Finding::wrong(rule, &self.describe())
            .with(Label::FirstAt, &self.when())
            .with(Label::Before, before)
            .with(Label::Expected, expected)
            .with(Label::Yours, yours);
        self.with_evidence(finding, catch(|| self.session.picture()).ok(), wanted)
    }

    fn describe(&self) -> String {
        match self.actions.last().filter(|it| **it != Action::default()) {
            Some(action) => words::case_with(&self.case, action),
            None => self.case.clone(),
        }
    }

    fn when(&self) -> String {
        words::tick(self.session.ticks())
    }

    fn with_evidence(&self, finding: Finding, frame: Option<Canvas>, wanted: &[Rect]) -> Suspicion {
        Suspicion {
            finding,
            name: self.check.name.clone(),
            tick: self.session.ticks(),
            frame,
            expected: Vec::from_iter(wanted.iter().map(|it| self.in_frame(*it))),
            yours: self.boxes(),
            legend: words::EXPECTED_BOXES,
            script: self.session.recording().clone(),
        }
    }
}
