//! The learner's own cargo workspace.
//!
//! Beside the chapters, `.fledgling` holds what the tool keeps:
//!
//! | Path | Holds |
//! |---|---|
//! | `format` | The version of this layout |
//! | `started/chapterNN` | An empty file for each chapter that the learner writes |
//! | `base/` | Each file as it was handed out, to tell the learner's edits from the checkout's |
//! | `checks/` | The packages that run the checkout's checks |
//! | `tests/` | The way in to the same checks for plain `cargo test`, and copies of their snapshots |
//! | `launcher/` | What `cargo learn` starts from inside a workshop that is in the checkout |
//! | `progress.toml`, `built`, `trial/` | What can be worked out again |

mod art;
mod blame;
mod games;
mod merge;
mod progress;
mod reset;
mod stale;
mod top;
mod update;
mod verdict;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::cargo::{self, Build, Workspace};
use crate::course::{Chapter, Course};
use crate::files::{self, Files};
use crate::id::Id;
use crate::{edits, lints};
pub(crate) use games::check_name;
pub(crate) use progress::{Progress, Record};
pub(crate) use verdict::{Checked, Verdict};

/// The version of everything in `.fledgling`.
const FORMAT: u32 = 1;

/// The folder that marks a workshop as this tool's.
pub(crate) const STATE: &str = ".fledgling";

const BACKUPS: &str = "backups";

/// An open workshop. Other commands wait until it is dropped.
pub(crate) struct Workshop<'a> {
    pub(crate) course: &'a Course,
    pub(crate) root: PathBuf,
    pub(crate) progress: Progress,
    /// What the learner should be told about changes to the workshop.
    pub(crate) notes: Vec<String>,
    /// Each edited file that an update has just changed, with its backup.
    updated: Vec<(PathBuf, PathBuf)>,
    _lock: File,
}

impl<'a> Workshop<'a> {
    /// Whether there is a workshop at `root`. It is an error if something else is there.
    pub(crate) fn exists(root: &Path) -> Result<bool> {
        // Listed first, because another command may be making the workshop right now.
        let is_empty = files::is_empty(root)?;
        let is_ours = root.join(STATE).is_dir();
        ensure!(
            is_ours || is_empty,
            "{} holds files that `cargo learn` did not make, so it is left alone.\n\
             Choose a new or empty folder with --workshop DIR.",
            root.display()
        );
        Ok(is_ours)
    }

    /// Makes an empty workshop, unless there is one.
    pub(crate) fn create(course: &Course, root: &Path) -> Result<()> {
        if Workshop::exists(root)? {
            return Ok(());
        }
        for folder in ["chapters", "tests", "book"] {
            let is_inside = root.starts_with(course.root.join(folder));
            ensure!(
                !is_inside,
                "a workshop cannot be inside the checkout's {folder} folder"
            );
        }
        fs::create_dir_all(root.join(STATE))
            .with_context(|| format!("cannot make {}", root.display()))
    }

    /// Opens a workshop, and brings it up to date with the checkout.
    pub(crate) fn open(course: &'a Course, root: &Path) -> Result<Workshop<'a>> {
        if !Workshop::exists(root)? {
            bail!(
                "there is no workshop at {} yet. Begin with: cargo learn start 1",
                root.display()
            );
        }
        let state = root.join(STATE);
        let lock = files::lock(&state.join("lock"))?;
        let format = files::read_text(&state.join("format")).ok();
        match format.and_then(|text| text.trim().parse::<u32>().ok()) {
            Some(format) => refuse_newer(format.into())?,
            None => files::write(&state.join("format"), format!("{FORMAT}\n").as_bytes())?,
        }
        let mut notes = Vec::new();
        let progress = Progress::load(&state, &mut notes)?;
        let mut workshop = Workshop {
            course,
            root: root.to_path_buf(),
            progress,
            notes,
            updated: Vec::new(),
            _lock: lock,
        };
        workshop.update()?;
        Ok(workshop)
    }

    pub(crate) fn state(&self, name: &str) -> PathBuf {
        self.root.join(STATE).join(name)
    }

    pub(crate) fn folder(&self, id: Id) -> PathBuf {
        self.root.join(id.name())
    }

    /// The learner's copy of a chapter.
    pub(crate) fn files(&self, id: Id) -> Result<Files> {
        files::read_folder(&self.folder(id))
    }

    /// Whether the learner writes this chapter. If not, it came solved, or is not here.
    pub(crate) fn is_started(&self, id: Id) -> bool {
        self.state("started").join(id.name()).exists()
    }

    /// Whether the learner's copy differs from what was handed out.
    pub(crate) fn is_edited(&self, id: Id) -> Result<bool> {
        let base = files::read_folder(&self.base(id))?;
        Ok(edits::is_edited(&base, &self.files(id)?))
    }

    /// Whether a function of the chapter's steps still has the starter's body.
    pub(crate) fn has_undone_steps(&self, chapter: &Chapter) -> Result<bool> {
        let yours = self.files(chapter.id)?;
        Ok(chapter.functions().any(|it| it.is_untouched(&yours)))
    }

    /// Makes a chapter the current one, and undoes those of its steps that have no edits.
    pub(crate) fn start(&mut self, chapter: &Chapter) -> Result<()> {
        // A chapter whose starter cannot be made must not be marked as started.
        chapter.stage(0)?;
        if !self.is_started(chapter.id) {
            self.progress.records.insert(chapter.id, Record::default());
        }
        files::write(&self.state("started").join(&chapter.name), b"")?;
        self.progress.current = Some(chapter.id);
        self.progress.save()?;
        self.update()?;
        self.restore_missing(chapter)
    }

    /// The chapter that was asked for, or else the current one.
    pub(crate) fn chapter(&self, asked: Option<Id>) -> Result<Chapter> {
        let id = asked.or(self.progress.current);
        let id = id.context("no chapter is started. Begin with: cargo learn start 1")?;
        ensure!(
            self.folder(id).is_dir(),
            "{id} is not in the workshop yet. Begin it with: cargo learn start {}",
            id.typed()
        );
        self.course.chapter(id)
    }

    pub(crate) fn workspace(&self) -> Workspace {
        Workspace {
            root: self.root.clone(),
            target: self.root.join("target"),
        }
    }

    /// Runs a `cargo build` of the learner's code, for these targets.
    pub(crate) fn build(&self, mut cargo: Command, targets: &[&str]) -> Result<Build> {
        stale::refresh(self)?;
        lints::turn_on(cargo.args(targets))?;
        cargo::build(cargo)
    }
}

fn refuse_newer(format: i64) -> Result<()> {
    ensure!(
        format <= FORMAT.into(),
        "this workshop has format {format}, and this checkout knows only format {FORMAT}. \
         Update the checkout with `git pull`."
    );
    Ok(())
}
