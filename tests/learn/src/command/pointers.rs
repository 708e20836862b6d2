//! The places in the learner's code that a verdict points to.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::course::{Chapter, Part};
use crate::system::files::{Files, shown};
use crate::workshop::{Verdict, Workshop};

pub(super) struct Pointer {
    pub(super) path: PathBuf,
    pub(super) line: Option<usize>,
    pub(super) name: String,
    /// "not started", "changed", or nothing.
    pub(super) state: Option<&'static str>,
}

impl Pointer {
    /// To a step's function, wherever it is among `yours`, the files of `folder`.
    pub(super) fn to(function: &Part, folder: &Path, yours: &Files) -> Pointer {
        let found = function.find(yours);
        Pointer {
            path: folder.join(found.as_ref().map_or(function.file.as_str(), |it| it.file)),
            line: found.map(|found| *found.place.lines.start()),
            name: function.name.clone(),
            state: None,
        }
    }
}

/// `workshop/chapter12/src/collision.rs:8 overlaps`
impl fmt::Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let state = self.state.map(|it| format!(" ({it})")).unwrap_or_default();
        write!(f, "{}{line} {}{state}", shown(&self.path), self.name)
    }
}

pub(super) fn pointers(
    workshop: &Workshop,
    chapter: &Chapter,
    verdict: &Verdict,
) -> Result<Vec<Pointer>> {
    let mut pointers = Vec::new();
    match verdict {
        Verdict::NotStarted(step) => pointers = to_step(workshop, chapter, *step, &[])?,
        Verdict::Failed(failure) => {
            let tested = chapter.tested_by(failure.step, &failure.test)?;
            pointers = to_step(workshop, chapter, failure.step, &tested)?;
            pointers.extend(to_changes(workshop, chapter)?);
        }
        Verdict::EarlierChapters(_, blamed) => {
            for &id in blamed {
                let earlier = workshop.course.chapter(id)?;
                let fingerprint = workshop.fingerprint(&earlier)?;
                let record = workshop.progress.records.get(&id);
                let record = record.filter(|record| record.fingerprint == fingerprint);
                let (yours, changes) = (workshop.files(id)?, to_changes(workshop, &earlier)?);
                let mut steps = earlier.steps.iter();
                let undone = steps.position(|it| it.parts.iter().any(|it| it.is_untouched(&yours)));
                let failing = record
                    .map(|record| record.passed)
                    .filter(|_| changes.is_empty());
                if let Some(step) = failing.or(undone).filter(|&it| it < earlier.steps.len()) {
                    let all = Vec::from_iter(&earlier.steps[step].parts);
                    pointers.extend(to_step(workshop, &earlier, step, &all)?);
                }
                pointers.extend(changes);
            }
        }
        _ => {}
    }
    Ok(pointers)
}

/// To `functions`, and then to any others of the step that are not started.
fn to_step(
    workshop: &Workshop,
    chapter: &Chapter,
    step: usize,
    functions: &[&Part],
) -> Result<Vec<Pointer>> {
    let (folder, yours) = (workshop.folder(chapter.id), workshop.files(chapter.id)?);
    let all = chapter.steps.get(step).map_or(&[][..], |step| &step.parts);
    let is_partly_done = !all.iter().all(|function| function.is_untouched(&yours));
    let waiting = all.iter().filter(|other| {
        functions.iter().all(|function| function.name != other.name) && other.is_untouched(&yours)
    });
    let pointer = |function: &Part| Pointer {
        state: (is_partly_done && function.is_untouched(&yours)).then_some("not started"),
        ..Pointer::to(function, &folder, &yours)
    };
    Ok(functions
        .iter()
        .copied()
        .chain(waiting)
        .map(pointer)
        .collect())
}

fn to_changes(workshop: &Workshop, chapter: &Chapter) -> Result<Vec<Pointer>> {
    let changes = workshop.changes(chapter)?.into_iter();
    Ok(Vec::from_iter(changes.map(|change| Pointer {
        path: workshop.folder(chapter.id).join(change.file),
        line: Some(change.line),
        name: change.name,
        state: Some("changed"),
    })))
}
