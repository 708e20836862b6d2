//! Noticing that files have gone, and bringing them back from the safety copy.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::reset::next_backup;
use super::safety_copy::{Restored, is_the_tools};
use super::{STATE, Site, Workshop};
use crate::course::Id;
use crate::course::edits::is_edited;
use crate::system::files;
use crate::system::paths::shown;
use crate::words;

impl Site<'_> {
    fn restore_command(&self) -> String {
        self.command("restore")
    }

    /// A folder that is still there, but no longer a workshop, is seldom what anybody meant.
    pub(super) fn refuse_wiped(&self) -> Result<()> {
        // In this order, because another command may be making the workshop right now.
        let is_wiped = self.safety_copy().has_workshop()
            && !self.root.join(STATE).join("format").is_file()
            && !files::names(self.root)?.is_empty();
        ensure!(
            !is_wiped,
            words::workshop_is_wiped(shown(self.root), self.restore_command())
        );
        Ok(())
    }

    /// What to say where there is no workshop, if there was one.
    pub(crate) fn deleted(&self) -> Option<String> {
        let had_one = self.safety_copy().has_workshop();
        had_one.then(|| words::workshop_has_gone(self.restore_command()))
    }

    /// Sets a deleted workshop's files apart, before a new one takes its place.
    pub(super) fn leave_deleted(&self) -> Result<Option<String>> {
        let note = self.deleted();
        if note.is_some() {
            self.safety_copy().refresh()?;
        }
        Ok(note)
    }

    /// Refreshes the safety copy, and gives a note of anything that has gone.
    pub(super) fn notice_losses(&self) -> Result<Option<String>> {
        let mut lost = match self.safety_copy().refresh() {
            Ok(lost) => lost,
            Err(cause) => {
                return Ok(Some(words::safety_copy_failed(format!("{cause:#}"))));
            }
        };
        let started = Path::new(STATE).join("started");
        let took_whole_chapters = lost.iter().any(|name| name.starts_with(&started));
        lost.retain(|name| !is_the_tools(name));
        let restore = self.restore_command();
        let (mut note, to_go_on) = match lost.as_slice() {
            [] => return Ok(None),
            [name] => (
                words::a_file_has_gone(shown(&self.root.join(name)), restore),
                words::to_go_on_without_it(),
            ),
            many => (
                words::files_have_gone(many.len(), restore),
                words::to_go_on_without_them(),
            ),
        };
        // git logs its first commit. It will not write over what `restore` has put back.
        if self.root.join(".git/logs").is_dir() {
            note = format!("{note}\n{}", words::use_git_instead());
        }
        // Nobody deletes those marks by hand, and going on could hand out starters in their place.
        ensure!(!took_whole_chapters, "{note}\n{to_go_on}");
        Ok(Some(note))
    }

    /// Brings back the files that went missing last. The folder is for those whose place is taken.
    pub(crate) fn restore(&self) -> Result<(Restored, PathBuf)> {
        let (copy, aside) = (self.safety_copy(), next_backup(self.root, "restored")?);
        if !copy.exists() {
            return Ok((Restored::default(), aside));
        }
        Ok((copy.restore(&aside)?, aside))
    }

    /// The folder with the old versions of the files that changed last, and their names.
    pub(crate) fn earlier_versions(&self) -> Result<Option<(PathBuf, Vec<PathBuf>)>> {
        self.safety_copy().earlier_versions()
    }
}

impl Workshop<'_> {
    /// A starter in the place of a missing chapter would stand in the way of `restore`.
    pub(super) fn refuse_to_hide_loss(&self, id: Id) -> Result<()> {
        let (name, base) = (id.name(), self.base(id));
        if self.may_begin_afresh || !base.exists() {
            return Ok(());
        }
        let Some(copy) = self.safety_copy.missing_copy(Path::new(&name))? else {
            return Ok(());
        };
        ensure!(
            !is_edited(&files::read_folder(&base)?, &files::read_folder(&copy)?),
            words::chapter_has_gone(
                shown(&self.folder(id)),
                self.site().restore_command(),
                self.site().start_command(id)
            )
        );
        Ok(())
    }

    /// For the name of a game that is not there, but was.
    pub(crate) fn refuse_lost_game(&self, name: &str) -> Result<()> {
        let copy = self.safety_copy.missing_copy(Path::new(name))?;
        ensure!(
            copy.is_none_or(|copy| !copy.join("Cargo.toml").is_file()),
            words::game_has_gone(name, self.site().restore_command())
        );
        Ok(())
    }

    /// Gives the safety copy what this command has done. A failure is the next one's to report.
    pub(super) fn catch_up(&self, removed_from: Option<&str>) {
        _ = self.safety_copy.catch_up(removed_from.map(Path::new));
    }
}

impl Drop for Workshop<'_> {
    fn drop(&mut self) {
        self.catch_up(None);
    }
}
