//! The places in the learner's code that a verdict points to.

use std::path::Path;

use anyhow::Result;

use super::Workshop;
use crate::check::{Pointer, Ruling, State};
use crate::course::{Chapter, Part};
use crate::system::files::Files;

impl Pointer {
    /// To a step's function, wherever it is among `yours`, the files of `folder`.
    pub(crate) fn to(part: &Part, folder: &Path, yours: &Files) -> Pointer {
        let found = part.find(yours);
        Pointer {
            path: folder.join(found.as_ref().map_or(part.file.as_str(), |it| it.file)),
            line: found.map(|found| *found.place.lines.start()),
            name: part.name.clone(),
            state: None,
        }
    }
}

impl Workshop<'_> {
    pub(super) fn pointers(&self, chapter: &Chapter, ruling: &Ruling) -> Result<Vec<Pointer>> {
        let mut pointers = Vec::new();
        match ruling {
            Ruling::NotStarted(step) => pointers = self.to_step(chapter, *step, &[])?,
            Ruling::Failed(failure) => {
                let tested = chapter.tested_by(failure.step, &failure.test)?;
                pointers = self.to_step(chapter, failure.step, &tested)?;
                pointers.extend(self.to_changes(chapter)?);
            }
            Ruling::EarlierChapters(_, blamed) => {
                for &id in blamed {
                    let earlier = self.course.chapter(id)?;
                    let fingerprint = self.fingerprint(&earlier)?;
                    let record = self.progress.records.get(&id);
                    let record = record.filter(|record| record.fingerprint == fingerprint);
                    let (yours, changes) = (self.files(id)?, self.to_changes(&earlier)?);
                    let mut steps = earlier.steps.iter();
                    let undone =
                        steps.position(|it| it.parts.iter().any(|it| it.is_untouched(&yours)));
                    let failing = record
                        .map(|record| record.passed)
                        .filter(|_| changes.is_empty());
                    if let Some(step) = failing.or(undone).filter(|&it| it < earlier.steps.len()) {
                        let all = Vec::from_iter(&earlier.steps[step].parts);
                        pointers.extend(self.to_step(&earlier, step, &all)?);
                    }
                    pointers.extend(changes);
                }
            }
            _ => {}
        }
        Ok(pointers)
    }

    /// To `parts`, and then to any others of the step that are not started.
    fn to_step(&self, chapter: &Chapter, step: usize, parts: &[&Part]) -> Result<Vec<Pointer>> {
        let (folder, yours) = (self.folder(chapter.id), self.files(chapter.id)?);
        let all = chapter.steps.get(step).map_or(&[][..], |step| &step.parts);
        let is_partly_done = !all.iter().all(|part| part.is_untouched(&yours));
        let waiting = all.iter().filter(|other| {
            parts.iter().all(|part| part.name != other.name) && other.is_untouched(&yours)
        });
        let pointer = |part: &Part| Pointer {
            state: (is_partly_done && part.is_untouched(&yours)).then_some(State::NotStarted),
            ..Pointer::to(part, &folder, &yours)
        };
        Ok(parts.iter().copied().chain(waiting).map(pointer).collect())
    }

    fn to_changes(&self, chapter: &Chapter) -> Result<Vec<Pointer>> {
        let changes = self.changes(chapter)?.into_iter();
        Ok(Vec::from_iter(changes.map(|change| Pointer {
            path: self.folder(chapter.id).join(change.file),
            line: Some(change.line),
            name: change.name,
            state: Some(State::Changed),
        })))
    }
}
