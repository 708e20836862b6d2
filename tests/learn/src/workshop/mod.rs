//! The learner's own cargo workspace.
//!
//! Beside the chapters, `.fledgling` holds what the tool keeps:
//!
//! | Path | Holds |
//! |---|---|
//! | `format` | The version of this layout |
//! | `started/chapterNN` | A file for each chapter that the learner writes. It names the language of the starter's comments, or is empty for English |
//! | `base/` | Each file as it was handed out, to tell the learner's edits from the checkout's |
//! | `checks/` | The packages that run the checkout's checks |
//! | `tests/` | The way in to the same checks for plain `cargo test`, and copies of their snapshots |
//! | `launcher/` | What `cargo learn` starts from inside a workshop that is in the checkout |
//! | `left-out/` | The packages that cargo cannot load, and the lock file from before they went |
//! | `progress.toml`, `built`, `trial/` | What can be worked out again |

mod art;
mod blame;
mod build;
mod edited_checks;
mod games;
mod judge;
mod launcher;
mod left_out;
mod losses;
mod measurements;
mod merge;
mod pointers;
mod progress;
mod reset;
mod safety_copy;
mod stale;
mod stand_in;
mod top;
mod update;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::course::{Chapter, Course, Id, edits};
use crate::language::{self, Language};
use crate::system::files::{self, Files};
use crate::words;
pub(crate) use build::{Game, game_command};
pub(crate) use games::check_name;
pub(crate) use progress::{Progress, Record, Stop};
use safety_copy::SafetyCopy;
pub(crate) use safety_copy::is_the_tools;
pub(crate) use stand_in::StandIn;

/// The version of everything in `.fledgling`.
const FORMAT: u32 = 1;

/// The folder that marks a workshop as this tool's.
pub(crate) const STATE: &str = ".fledgling";

const CARGO_LEARN: &str = "cargo learn";

const BACKUPS: &str = "backups";

/// An open workshop. Other commands wait until it is dropped.
pub(crate) struct Workshop<'a> {
    pub(crate) course: &'a Course,
    pub(crate) root: PathBuf,
    /// What a command needs after it to find this workshop.
    flag: &'a str,
    pub(crate) progress: Progress,
    /// What the learner should be told about changes to the workshop.
    pub(crate) notes: Vec<String>,
    /// Each edited file that an update has just changed, with its backup.
    updated: Vec<(PathBuf, PathBuf)>,
    safety_copy: SafetyCopy,
    /// Whether a starter may take the place of a chapter that has gone with edits in it.
    may_begin_afresh: bool,
    _lock: File,
}

/// Where a workshop is, or will be.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) course: &'a Course,
    pub(crate) root: &'a Path,
    /// What a command needs after it to find this workshop.
    pub(crate) flag: &'a str,
}

impl<'a> Site<'a> {
    /// A command for the learner to type, such as `start 1`.
    pub(crate) fn command(&self, rest: &str) -> String {
        format!("{CARGO_LEARN} {}{}", rest.trim_end(), self.flag)
    }

    fn start_command(&self, id: Id) -> String {
        self.command(&format!("start {}", id.typed()))
    }

    fn safety_copy(&self) -> SafetyCopy {
        SafetyCopy::of(&self.course.root, self.root)
    }

    /// Whether there is a workshop here. It is an error if something else is, or a wiped one.
    pub(crate) fn exists(&self) -> Result<bool> {
        // Listed first, because another command may be making the workshop right now.
        let is_empty = files::is_empty(self.root)?;
        self.refuse_wiped()?;
        let is_ours = self.root.join(STATE).is_dir();
        ensure!(
            is_ours || is_empty,
            words::not_a_workshop(self.root.display())
        );
        Ok(is_ours)
    }

    /// Opens the workshop to hand out code, after making an empty one if there is none.
    pub(crate) fn create(self) -> Result<Workshop<'a>> {
        let mut notes = Vec::new();
        if !self.exists()? {
            if let Some(folder) = self.course.folder_holding(self.root) {
                bail!(words::workshop_inside_the_course(folder));
            }
            notes.extend(self.leave_deleted()?);
            files::make_folder(&self.root.join(STATE))?;
        }
        Workshop::open(self, notes, true)
    }

    /// Opens the workshop, and brings it up to date with the checkout.
    pub(crate) fn open(self) -> Result<Workshop<'a>> {
        if !self.exists()? {
            let begin = self.start_command(Id::Chapter(1));
            let missing = words::no_workshop(self.root.display(), begin);
            bail!(self.deleted().into_iter().fold(missing, words::but));
        }
        Workshop::open(self, Vec::new(), false)
    }
}

impl<'a> Workshop<'a> {
    fn open(site: Site<'a>, mut notes: Vec<String>, may_begin_afresh: bool) -> Result<Self> {
        let state = site.root.join(STATE);
        let lock = files::lock(&state.join("lock"))?;
        let format = files::read_text(&state.join("format")).ok();
        match format.and_then(|text| text.trim().parse::<u32>().ok()) {
            Some(format) => refuse_newer(format.into())?,
            None => files::write(&state.join("format"), format!("{FORMAT}\n").as_bytes())?,
        }
        notes.extend(site.notice_losses()?);
        let progress = Progress::load(&state, &mut notes)?;
        let mut workshop = Workshop {
            course: site.course,
            root: site.root.to_path_buf(),
            flag: site.flag,
            progress,
            notes,
            updated: Vec::new(),
            safety_copy: site.safety_copy(),
            may_begin_afresh,
            _lock: lock,
        };
        workshop.update()?;
        Ok(workshop)
    }

    fn site(&self) -> Site<'_> {
        Site {
            course: self.course,
            root: &self.root,
            flag: self.flag,
        }
    }

    pub(crate) fn nothing_is_started(&self) -> String {
        words::nothing_is_started(self.site().start_command(Id::Chapter(1)))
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

    /// The language of the comments in the chapter's starter. It stays what it was when the starter
    /// was handed out, so that a change of language touches no file.
    fn starters_language(&self, id: Id) -> Language {
        let tag = files::read_text(&self.state("started").join(id.name())).unwrap_or_default();
        Language::named(tag.trim()).unwrap_or(Language::ENGLISH)
    }

    /// Marks the chapter as started, for a starter in the language that the learner reads now.
    fn mark_as_started(&self, id: Id) -> Result<()> {
        let language = Some(language::current()).filter(|it| *it != Language::ENGLISH);
        let tag = language.map_or("", |it| it.tag);
        files::write(&self.state("started").join(id.name()), tag.as_bytes())
    }

    /// Whether the learner's copy differs from what was handed out.
    pub(crate) fn is_edited(&self, id: Id) -> Result<bool> {
        let base = files::read_folder(&self.base(id))?;
        Ok(edits::is_edited(&base, &self.files(id)?))
    }

    /// Makes a chapter the current one, and undoes those of its steps that have no edits.
    pub(crate) fn start(&mut self, chapter: &Chapter) -> Result<()> {
        // A chapter whose starter cannot be made must not be marked as started.
        chapter.stage(0)?;
        if !self.is_started(chapter.id) {
            self.progress.records.insert(chapter.id, Record::default());
            self.mark_as_started(chapter.id)?;
        }
        self.progress.current = Some(chapter.id);
        self.progress.save()?;
        self.update()?;
        self.restore_missing(chapter)
    }

    /// The chapter that was asked for, or else the current one.
    pub(crate) fn chapter(&self, asked: Option<Id>) -> Result<Chapter> {
        let id = asked.or(self.progress.current);
        let id = id.with_context(|| self.nothing_is_started())?;
        ensure!(
            self.folder(id).is_dir(),
            words::not_in_the_workshop_yet(id, self.site().start_command(id))
        );
        self.course.chapter(id)
    }
}

fn refuse_newer(format: i64) -> Result<()> {
    ensure!(format <= FORMAT.into(), words::newer_format(format, FORMAT));
    Ok(())
}
