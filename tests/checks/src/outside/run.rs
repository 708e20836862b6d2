//! The learner's game and the model, played side by side.

use platform::{Canvas, Key, Options, Rect, Report, Script, Session};

use super::{Action, Mismatch, Model, Project, evidence};
use crate::finding::Finding;
use crate::panics::catch;
use crate::snapshot::test_name;

/// A pilot may wait for something that an unfinished game never does. No right run is this long.
const MOST_TICKS: u64 = 25_000;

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
            record: true,
            ..Options::scripted(seed, Script::default())
        };
        let session = match catch(|| Session::new((self.project.app)(), options)) {
            Ok(Ok(session)) => session,
            Ok(Err(error)) => {
                let finding = Finding::wrong(&self.rule, case).with("expected", "a new game");
                return Err(finding.with("yours", &format!("the error: {error}")));
            }
            Err(panicked) => return Err(panicked.finding(&self.rule, case)),
        };
        let (model, mut expected) = ((self.project.model)(), Report::new());
        model.inspect(&mut expected);
        Ok(Run {
            check: self.clone(),
            case: case.to_string(),
            action: Action::default(),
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
    /// The last tick's.
    action: Action,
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
            let yours = "it never gets there: mend the earlier milestones first";
            return Err(self.wrong("a game that gets as far as this check needs", yours));
        }
        for &key in Key::ALL {
            if action.held.contains(&key) {
                self.session.key_down(key);
            } else {
                self.session.key_up(key);
            }
        }
        self.model.hold(&action.held);
        let input = action.input;
        self.action = action;
        self.guarded(&mut |session| session.tick(&input))?;
        self.refused = self.model.tick(&input, self.session.report()).err();
        std::mem::swap(&mut self.before, &mut self.expected);
        self.expected.clear();
        self.model.inspect(&mut self.expected);
        Ok(())
    }

    /// The game's frame, drawn on a canvas that was all `under`.
    pub(super) fn frame(&mut self, under: u32) -> Result<Canvas, Finding> {
        let app = self.session.app();
        let mut canvas = Canvas::new(app.width(), app.height());
        canvas.pixels.fill(under);
        self.guarded(&mut |session| {
            session.draw(&mut canvas);
            Ok(())
        })?;
        // A screen ignores the top byte.
        canvas.pixels.iter_mut().for_each(|it| *it &= 0xFF_FFFF);
        Ok(canvas)
    }

    /// Runs the learner's code. A panic or an error becomes a finding about this run.
    pub(super) fn guarded(
        &mut self,
        code: &mut dyn FnMut(&mut Session) -> platform::Result<()>,
    ) -> Result<(), Finding> {
        match catch(|| code(&mut self.session)) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(error)) => Err(self.wrong("no error", &error.to_string())),
            Err(panicked) => {
                let finding = panicked.finding(&self.check.rule, &self.describe());
                Err(self.with_evidence(finding.with("first at", &self.when()), &[]))
            }
        }
    }

    /// The game's own boxes that the rules name.
    pub(super) fn boxes(&self) -> Vec<Rect> {
        let labels = self.check.project.labels.iter();
        Vec::from_iter(labels.flat_map(|label| self.session.report().rects(label)))
    }

    pub(super) fn wrong(&self, expected: &str, yours: &str) -> Finding {
        self.wrong_at(&[], "", expected, yours)
    }

    /// A finding about the last tick, with the boxes that were `wanted` marked in its picture.
    pub(super) fn wrong_at(
        &self,
        wanted: &[Rect],
        before: &str,
        expected: &str,
        yours: &str,
    ) -> Finding {
        let finding = Finding::wrong(&self.check.rule, &self.describe())
            .with("first at", &self.when())
            .with("before", before)
            .with("expected", expected)
            .with("yours", yours);
        self.with_evidence(finding, wanted)
    }

    fn describe(&self) -> String {
        match self.action.phrase().as_str() {
            "" => self.case.clone(),
            action => format!("{}\non this tick: {action}", self.case),
        }
    }

    fn when(&self) -> String {
        format!("tick {}", self.session.ticks())
    }

    fn with_evidence(&self, finding: Finding, wanted: &[Rect]) -> Finding {
        let app = self.session.app();
        let frame = catch(|| self.session.picture());
        let frame = frame.unwrap_or_else(|_| Canvas::new(app.width(), app.height()));
        let picture = evidence::picture(&frame, wanted, &self.boxes(), &self.when());
        let script = format!("# Look at {}.\n{}", self.when(), self.session.recording());
        evidence::attach(finding, &self.check.name, &picture, &script)
    }
}
