//! One chapter or project, and its steps.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::id::Id;
use super::layout;
use crate::code::source::{Test, tests_in, with_modules};
use crate::language;
use crate::system::files;
use crate::system::memo::Memo;

/// The checks of a whole chapter are in a module of this name.
pub const GAME: &str = "game";

/// One chapter or project, from its `steps.toml`.
pub struct Chapter {
    /// Which it is.
    pub id: Id,
    /// `chapter12`: the name of its crate, its folder and its page.
    pub name: String,
    /// What the book calls it.
    pub title: String,
    /// In the order that a learner does them.
    pub steps: Vec<Step>,
    /// The PNG files, from the chapter's folder, whose size the rules rely on.
    pub fixed_art: Vec<String>,
    /// Whether it is a project whose rules the learner chooses. Its checks then measure the game,
    /// and replay the runs that they keep.
    pub is_own_design: bool,
    /// The checkout's top folder.
    pub(crate) root: PathBuf,
}

/// One idea with its own checks: a function or two, or a project's milestone.
pub struct Step {
    /// The name of its module of checks, and of its section's anchor.
    pub name: String,
    /// Its section's heading.
    pub title: String,
    /// What must be true at a milestone. In a chapter, each function has its own.
    pub task: String,
    /// A question, the idea, and nearly the code.
    pub hints: Vec<String>,
    /// What the learner writes, types first. A milestone names none.
    pub parts: Vec<Part>,
    /// Whether the learner chooses a type's fields, on which the step's functions then rely.
    pub(crate) designs_a_type: bool,
}

/// A function whose body the learner writes, or a struct whose fields they choose.
pub struct Part {
    /// Its file, from the chapter's folder.
    pub file: String,
    /// `overlaps`, or `Bird::fall` for a method.
    pub name: String,
    /// The comment in the starter's body.
    pub task: String,
    /// The neutral body.
    pub starter: String,
}

impl Chapter {
    /// One of its titles, tasks or hints, in the learner's language.
    pub(crate) fn tell(&self, english: &str) -> String {
        let catalogue = language::current().catalogue(&self.root, &self.name);
        catalogue.say(english).to_string()
    }

    /// The same for a value of its measurements, which a snapshot keeps in English.
    pub(crate) fn tell_measured(&self, english: &str) -> String {
        let catalogue = language::current().catalogue(&self.root, &self.name);
        catalogue.say_with_numbers(english)
    }

    /// Its tests, in the order of their file.
    pub(crate) fn tests(&self) -> Result<Arc<Vec<Test>>> {
        static PARSED: Memo<Vec<Test>> = Memo::new();
        let mut checks = files::read_text(&self.tests_file())?;
        // A milestone names no function, so nobody asks what its tests call.
        if !self.id.is_project() {
            checks = with_modules(checks, &files::read_folder(&self.checks_folder())?);
        }
        PARSED.parse(&checks, tests_in)
    }

    /// The folder of the reference crate.
    pub fn reference_folder(&self) -> PathBuf {
        self.root.join(layout::reference(self.id))
    }

    /// The file that holds its `#[test]`s.
    pub fn tests_file(&self) -> PathBuf {
        match self.id.is_project() {
            true => self.checks_folder().join("milestones.rs"),
            false => self.checks_file(),
        }
    }

    /// The file of its checks.
    pub fn checks_file(&self) -> PathBuf {
        self.root.join(layout::checks_file(self.id))
    }

    /// The folder of the modules that its file of checks takes in.
    pub fn checks_folder(&self) -> PathBuf {
        self.root.join(layout::checks_folder(self.id))
    }

    /// The folder of `steps.toml` and the sample answers.
    pub fn steps_folder(&self) -> PathBuf {
        self.root.join(layout::steps(self.id))
    }

    /// The file names of a step's sample answers. `kind` is "wrong" or "right".
    pub fn answers(&self, step: &Step, kind: &str) -> Result<Vec<String>> {
        let prefix = format!("{}.{kind}.", step.name);
        let mut names = files::names(&self.steps_folder())?;
        names.retain(|name| {
            name.starts_with(&prefix) && (name.ends_with(".rs") || name.ends_with(".toml"))
        });
        Ok(names)
    }

    /// The file names of its snapshots.
    pub fn snapshots(&self) -> Result<Vec<String>> {
        let prefix = format!("{}__", self.name);
        let mut names = files::names(&self.root.join(layout::SNAPSHOTS))?;
        names.retain(|name| name.starts_with(&prefix) && name.ends_with(".snap"));
        Ok(names)
    }

    /// The test, such as `overlaps::cases`, that a snapshot file belongs to.
    pub fn test_of(&self, snapshot: &str) -> String {
        let name = snapshot
            .strip_prefix(&format!("{}__", self.name))
            .unwrap_or(snapshot);
        name.split(['-', '.'])
            .next()
            .unwrap_or(name)
            .replace("__", "::")
    }

    /// Every function and type that the learner writes.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.steps.iter().flat_map(|step| &step.parts)
    }
}
