//! Is a thing drawn where it is reported? Its colours and shape are the learner's own.
//!
//! Scenery can hide a thing or mimic one in a single frame, so the verdict is that of most frames.

use platform::{Rect, Report};

use super::run::{Check, Run};
use super::standing_out::{Flaw, flaw};
use super::{Action, Pilot, Project};
use crate::finding::Finding;
use crate::show::Show;

/// The frames that show it, or those that do not, must lead by this many.
const LEAD: usize = 9;
/// After this many frames, any lead will do.
const MOST_FRAMES: usize = 45;

/// Looks for one kind of thing, in frames from one or more runs.
pub struct Sightings {
    check: Check,
    thing: String,
    seen: usize,
    unseen: usize,
    /// The plainest failure: how plain it is, and its finding.
    worst: Option<(usize, Finding)>,
}

impl Sightings {
    /// `thing` names what is looked for, such as "the fox".
    #[track_caller]
    pub fn new(project: &'static Project, thing: &str) -> Sightings {
        let rule = "Each thing is drawn in its box, in colours that stand out from the scenery \
                    to its left and right.";
        Sightings {
            check: Check::new(project, rule),
            thing: thing.to_string(),
            seen: 0,
            unseen: 0,
            worst: None,
        }
    }

    /// Whether more frames are wanted.
    pub fn wants_more(&self) -> bool {
        self.seen.abs_diff(self.unseen) < LEAD && self.seen + self.unseen < MOST_FRAMES
    }

    /// Plays a run, and looks at each frame for which `choose` picks a box from the model's
    /// report. At least half of that box must be in the world.
    #[track_caller]
    pub fn search<A: Into<Action>>(
        &mut self,
        case: &str,
        seed: u64,
        pilot: &mut Pilot<A>,
        choose: &dyn Fn(u64, &Report) -> Option<Rect>,
    ) {
        let pilot = &mut |tick, report: &Report| pilot(tick, report).map(A::into);
        if let Err(finding) = self.play(case, seed, pilot, choose) {
            finding.raise();
        }
    }

    /// Fails the test unless the thing showed in most of the frames.
    #[track_caller]
    pub fn finish(self) {
        match self.worst {
            Some((_, finding)) if self.unseen >= self.seen => finding.raise(),
            _ if self.seen > 0 => {}
            _ => {
                let expected = format!("{} to come into view", self.thing);
                crate::fail(&self.check.rule, &[], &expected, "it never did")
            }
        }
    }

    fn play(
        &mut self,
        case: &str,
        seed: u64,
        pilot: &mut Pilot<Action>,
        choose: &dyn Fn(u64, &Report) -> Option<Rect>,
    ) -> Result<(), Finding> {
        let mut run = self.check.start(case, seed)?;
        while self.wants_more() {
            let tick = run.session.ticks();
            if let Some(rect) = choose(tick, &run.expected) {
                let flaw = flaw(&run.frame(0)?, rect, &run.boxes());
                self.count(&run, rect, flaw);
            }
            match pilot(tick + 1, &run.expected) {
                Some(action) => run.tick(action)?,
                None => break,
            }
        }
        Ok(())
    }

    fn count(&mut self, run: &Run, rect: Rect, flaw: Option<Flaw>) {
        let Some(flaw) = flaw else {
            self.seen += 1;
            return;
        };
        self.unseen += 1;
        let (plainness, yours) = match flaw {
            Flaw::Spills(side) => (
                3,
                format!("the next box to the {side} looks the same: is the picture too wide?"),
            ),
            Flaw::Missing => (4, "nothing in that box stands out".to_string()),
            Flaw::Bare(halves) => (
                halves.len(),
                format!(
                    "too little stands out in its {} half",
                    halves.join(" half or its ")
                ),
            ),
        };
        if self.worst.as_ref().is_none_or(|it| it.0 < plainness) {
            let expected = format!("{} to show in the box {}", self.thing, rect.show());
            self.worst = Some((plainness, run.wrong_at(&[rect], "", &expected, &yours)));
        }
    }
}
