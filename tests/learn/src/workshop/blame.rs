//! Finding which earlier chapters, if any, are the cause of a failure.

use std::time::Duration;

use anyhow::Result;

use super::Workshop;
use crate::check::{ALL_STEPS, Failure, Outcome, Trial};
use crate::course::{Chapter, Id};
use crate::system::cargo::Workspace;
use crate::system::{files, process};

impl Workshop<'_> {
    /// The earlier chapters that are proved to cause `failure`, and any others that do not pass.
    pub(super) fn blame(
        &mut self,
        chapter: &Chapter,
        failure: &Failure,
        limit: Duration,
    ) -> Result<(Vec<Id>, Vec<Id>)> {
        let (mut failing, mut suspects) = (Vec::new(), Vec::new());
        for id in self.runs_on(&chapter.name) {
            let earlier = self.course.chapter(id)?;
            if !self.is_started(id) && !self.is_edited(id)? {
                continue;
            }
            let passes = self.passes(&earlier, &failing, limit)?;
            if passes == Some(false) {
                failing.push(id);
            }
            // A chapter's own checks do not see every change outside its steps.
            if passes != Some(true) || !self.changes(&earlier)?.is_empty() {
                suspects.push(id);
            }
        }
        let blamed = self.culprits(chapter, failure, &suspects, limit)?;
        failing.retain(|id| !blamed.contains(id));
        Ok((blamed, failing))
    }

    /// The earlier chapters that this one runs on, and that are known not to pass.
    pub(super) fn unfinished(&mut self, chapter: &Chapter, limit: Duration) -> Result<Vec<Id>> {
        let mut failing = Vec::new();
        for id in self.runs_on(&chapter.name) {
            if !self.is_started(id) {
                continue;
            }
            let earlier = self.course.chapter(id)?;
            let record = self.progress.records.get(&id);
            // One that passed last time is not run again, since nothing is said of it.
            if !record.is_some_and(|record| record.is_pass(&earlier))
                && self.passes(&earlier, &failing, limit)? == Some(false)
            {
                failing.push(id);
            }
        }
        Ok(failing)
    }

    /// Whether a chapter passes as it is now. There is no telling if it runs on a `failing` one.
    fn passes(
        &mut self,
        chapter: &Chapter,
        failing: &[Id],
        limit: Duration,
    ) -> Result<Option<bool>> {
        let fingerprint = self.fingerprint(chapter)?;
        let record = self.progress.records.get(&chapter.id);
        let record = record.filter(|record| record.fingerprint == fingerprint);
        if record.is_some_and(|record| record.is_pass(chapter)) {
            return Ok(Some(true));
        }
        if !self.undone_steps(chapter)?.is_empty() {
            return Ok(Some(false));
        }
        if self
            .runs_on(&chapter.name)
            .iter()
            .any(|it| failing.contains(it))
        {
            return Ok(None);
        }
        if let Some(record) = record {
            return Ok(record.blamed.is_empty().then_some(false));
        }
        let (outcome, _) = self.run_checks(chapter, limit)?;
        Ok(Some(matches!(outcome, Outcome::Passed(_))))
    }

    /// Tries the checks with every suspect solved. Then it puts the learner's copies back, and
    /// keeps out each that makes the checks fail sooner.
    fn culprits(
        &self,
        chapter: &Chapter,
        failure: &Failure,
        suspects: &[Id],
        limit: Duration,
    ) -> Result<Vec<Id>> {
        if suspects.is_empty() {
            return Ok(Vec::new());
        }
        let workspace = Workspace {
            root: self.state("trial"),
            ..self.workspace()
        };
        let earlier = self.runs_on(&chapter.name);
        let mut trial = Trial::within(workspace, self.course, chapter, &earlier, &self.root)?;
        trial.limit = limit;
        // What does not build, such as a call to the learner's own function, proves nothing.
        let with_solved = |solved: &[Id]| {
            for &id in earlier.iter().chain([&chapter.id]) {
                let files = match solved.contains(&id) {
                    true => self
                        .course
                        .chapter(id)
                        .and_then(|it| it.stage(it.steps.len()))?,
                    false => files::read_folder_exactly(&self.folder(id))?,
                };
                trial.put_chapter(id, &files)?;
            }
            let build = trial.build(&[]).ok().filter(|it| it.errors.is_empty());
            process::stop_if_interrupted()?;
            build.map(|it| trial.check(&it, ALL_STEPS)).transpose()
        };

        let Some(best) = with_solved(suspects)? else {
            return Ok(Vec::new());
        };
        let is_worse = |failure: &Failure| match &best {
            Outcome::Failed(best) => failure.step <= best.step && failure.test != best.test,
            _ => true,
        };
        if !is_worse(failure) {
            return Ok(Vec::new());
        }
        // Halving clears many at once.
        let (mut solved, mut blamed, mut groups) = (suspects.to_vec(), Vec::new(), vec![suspects]);
        while let Some(group) = groups.pop() {
            let mut rest = solved.clone();
            rest.retain(|id| !group.contains(id));
            // With none solved, the result is the failure itself.
            let fails = match rest.is_empty() {
                true => Some(true),
                false => with_solved(&rest)?
                    .map(|outcome| matches!(outcome, Outcome::Failed(it) if is_worse(&it))),
            };
            match (fails, group) {
                (Some(false), _) => solved = rest,
                (Some(true), &[id]) => blamed.push(id),
                (None, [_]) => {}
                _ => {
                    let (first, second) = group.split_at(group.len() / 2);
                    groups.extend([second, first]);
                }
            }
        }
        Ok(blamed)
    }
}
