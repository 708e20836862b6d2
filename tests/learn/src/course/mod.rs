//! The course as a checkout has it: its chapters, their steps, and their code at any stage.

mod chapter;
pub(crate) mod edits;
mod id;
pub mod layout;
mod stages;
mod starter;
mod steps_file;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::system::{files, paths};
use crate::{language, words};
pub use chapter::{Chapter, GAME, Part, Step};
pub use id::Id;
pub(crate) use starter::is_given;

/// A checkout of Fledgling.
pub struct Course {
    /// The checkout's top folder.
    pub root: PathBuf,
    /// The chapters and the projects, in the order that a learner does them.
    pub order: Vec<Id>,
}

impl Course {
    /// The checkout that cargo ran this program from, or else the one it was built in.
    pub fn find() -> Result<Course> {
        Course::at(&Course::find_root()?)
    }

    pub(crate) fn find_root() -> Result<PathBuf> {
        let run_from = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut folders = run_from.ancestors().chain(built_in.ancestors());
        let root =
            folders.find(|folder| folder.is_absolute() && folder.join(layout::STEPS).is_dir());
        paths::resolve(root.with_context(words::no_checkout)?)
    }

    /// The checkout at `root`.
    pub fn at(root: &Path) -> Result<Course> {
        let root = paths::resolve(root)?;
        let mut places = Vec::new();
        for name in files::names(&root.join(layout::STEPS))? {
            let Some(id) = Id::parse(&name).filter(|&id| steps_file::path(&root, id).is_file())
            else {
                continue;
            };
            let follows = match id {
                Id::Chapter(number) => i64::from(number),
                Id::Project(_) => steps_file::after(&root, id)?,
            };
            places.push((follows, id));
        }
        places.sort();
        let order = places.into_iter().map(|(_, id)| id).collect();
        Ok(Course { root, order })
    }

    /// The chapters alone, in order.
    pub fn chapters(&self) -> Vec<Id> {
        Vec::from_iter(self.order.iter().copied().filter(|id| !id.is_project()))
    }

    /// The chapter or project that `8`, `08`, `chapter08` or `project2` names, if there is one.
    pub(crate) fn known(&self, text: &str) -> Option<Id> {
        Id::parse(text).filter(|id| self.order.contains(id))
    }

    /// The same, with an error that lists them.
    pub fn id(&self, text: &str) -> Result<Id> {
        if let Some(id) = self.known(text) {
            return Ok(id);
        }
        let projects = self.order.iter().filter(|id| id.is_project());
        let projects = String::from_iter(projects.map(|id| words::comma() + &id.name()));
        let chapters = self.chapters();
        let ends = chapters.first().zip(chapters.last());
        let (first, last) = ends.with_context(words::no_chapters)?;
        bail!(words::no_such_chapter(
            text,
            first.digits(),
            last.digits(),
            projects
        ))
    }

    /// The one of the checkout's own folders that `path` is in, if any.
    pub(crate) fn folder_holding(&self, path: &Path) -> Option<&'static str> {
        let mut folders = layout::OWN_FOLDERS.into_iter();
        folders.find(|folder| path.starts_with(self.root.join(folder)))
    }

    /// What comes after `id`.
    pub(crate) fn next(&self, id: Id) -> Option<Id> {
        let later = self.order.iter().skip_while(|&&other| other != id);
        later.copied().nth(1)
    }

    /// Reads the steps of a chapter or a project.
    pub fn chapter(&self, id: impl Into<Id>) -> Result<Chapter> {
        steps_file::read(&self.root, id.into())
    }

    /// The Markdown file of a page of the book, as a learner is shown it: in their language, if
    /// the book has it so.
    pub(crate) fn page(&self, name: &str) -> String {
        let file = |pages: &str| self.root.join(pages).join(format!("{name}.md"));
        let theirs = Some(file(&layout::pages_in(language::current().tag)));
        paths::shown(
            &theirs
                .filter(|it| it.is_file())
                .unwrap_or(file(layout::PAGES)),
        )
    }
}
