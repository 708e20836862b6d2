//! The book's code, standing in for undone steps so that a learner's own game works.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Workshop;
use crate::course::{Chapter, Id, is_given};
use crate::system::files::{self, Files};
use crate::words;

/// A copy of one of the learner's chapters, which cargo is told to use in its place.
pub(crate) struct StandIn {
    pub(crate) id: Id,
    /// The steps that have the book's code, by index, or `None` if all of the chapter has.
    pub(crate) steps: Option<Vec<usize>>,
    pub(crate) folder: PathBuf,
}

impl Workshop<'_> {
    /// The steps that have a function with the starter's body, by index. A project has the
    /// learner's own shape, so its milestones count only while nothing at all is written.
    pub(crate) fn undone_steps(&self, chapter: &Chapter) -> Result<Vec<usize>> {
        if !self.is_started(chapter.id) && !chapter.id.is_project() {
            return Ok(Vec::new());
        }
        let yours = self.files(chapter.id)?;
        let is_blank = chapter.id.is_project() && chapter.is_blank(&yours)?;
        let is_undone = |&index: &usize| {
            let mut functions = chapter.steps[index].parts.iter();
            is_blank || functions.any(|it| it.is_untouched(&yours))
        };
        Ok((0..chapter.steps.len()).filter(is_undone).collect())
    }

    /// The learner's copy byte for byte, but with the book's code in its undone steps, and those.
    pub(super) fn working_copy(&self, chapter: &Chapter) -> Result<(Files, Vec<usize>)> {
        let mut files = files::read_folder_exactly(&self.folder(chapter.id))?;
        let undone = self.undone_steps(chapter)?;
        if undone.is_empty() {
            return Ok((files, undone));
        }
        if chapter.id.is_project() {
            return Ok((with_the_books_source(chapter, files)?, undone));
        }
        let solved = chapter.stage(chapter.steps.len())?;
        for step in undone.iter().map(|&index| &chapter.steps[index]) {
            for function in &step.parts {
                // A type's fields and its methods only compile together.
                let is_needed = step.designs_a_type || function.is_untouched(&files);
                let Some(yours) = function.find(&files).filter(|_| is_needed) else {
                    continue;
                };
                let books = function
                    .find(&solved)
                    .with_context(|| words::is_missing(&function.name))?;
                let mut source = yours.source.to_string();
                source.replace_range(yours.place.whole, &books.source[books.place.whole]);
                files.insert(yours.file.to_string(), source.into_bytes());
            }
        }
        Ok((files, undone))
    }

    /// One for each chapter that `game` runs on and that has undone steps. Those in `whole` get
    /// none of the learner's code.
    pub(super) fn stand_ins(&self, game: &str, whole: &[Id]) -> Result<Vec<StandIn>> {
        let mut stand_ins = Vec::new();
        for id in self.runs_on(game) {
            let chapter = self.course.chapter(id)?;
            if !self.folder(id).is_dir() || self.undone_steps(&chapter)?.is_empty() {
                continue;
            }
            let (mut files, undone) = self.working_copy(&chapter)?;
            let steps = Some(undone).filter(|_| !whole.contains(&id));
            if steps.is_none() {
                files = with_the_books_source(&chapter, files)?;
            }
            let folder = self.workspace().target.join("stand-ins").join(id.name());
            files::mirror(&folder, &files)?;
            stand_ins.push(StandIn { id, steps, folder });
        }
        Ok(stand_ins)
    }
}

/// A learner's `files`, with all of their `src` replaced. A project's comes with its levels and runs.
fn with_the_books_source(chapter: &Chapter, mut files: Files) -> Result<Files> {
    let solved = chapter.stage(chapter.steps.len())?;
    files.retain(|name, _| !name.starts_with("src/"));
    let is_needed = |name: &str| match chapter.id.is_project() {
        true => !is_given(name),
        false => name.starts_with("src/"),
    };
    files.extend(solved.into_iter().filter(|it| is_needed(&it.0)));
    Ok(files)
}
