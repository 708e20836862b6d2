//! Backups, and going back to a starter.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::{BACKUPS, Record, Workshop};
use crate::course::Chapter;
use crate::system::{files, paths};
use crate::words;

impl Workshop<'_> {
    /// Backs the chapter up, tells `backed_up` where, and only then replaces it with its starter.
    pub(crate) fn reset(&mut self, chapter: &Chapter, backed_up: impl FnOnce(&Path)) -> Result<()> {
        chapter.stage(0)?;
        let folder = self.folder(chapter.id);
        backed_up(&self.back_up(&folder)?);

        // The folder itself stays, since a shell or an editor may be in it.
        self.mark_as_started(chapter.id)?;
        let starter = self.handout(chapter)?;
        // Removing comes first: to some disks, `Bird.png` and `bird.png` are one file.
        let real_folder = paths::resolve(&folder)?;
        for name in files::list(&folder)?
            .iter()
            .filter(|name| !starter.contains_key(*name))
        {
            // What a link leads to is not the workshop's to remove.
            if paths::resolve(&folder.join(name))?.starts_with(&real_folder) {
                files::remove(&folder.join(name))?;
            }
        }
        for (name, bytes) in &starter {
            files::write_durably(&folder.join(name), bytes)?;
        }
        files::mirror(&self.base(chapter.id), &starter)?;
        self.catch_up(Some(&chapter.name));

        self.progress.records.insert(chapter.id, Record::default());
        self.progress.current = Some(chapter.id);
        self.progress.save()
    }

    /// Copies a file or a folder of the workshop into a new folder under `backups`.
    pub(crate) fn back_up(&self, path: &Path) -> Result<PathBuf> {
        let mut parts = path.strip_prefix(&self.root)?.iter();
        let top = parts.next().unwrap_or_default();
        // The backup takes its name only when it is whole.
        let draft = self.state("draft");
        files::remove(&draft)?;
        let copy_at = match parts.as_path() {
            _ if path.is_dir() => draft.clone(),
            rest if rest.as_os_str().is_empty() => draft.join(top),
            rest => draft.join(rest),
        };
        let backup = next_backup(&self.root, top.to_string_lossy().trim_start_matches('.'))?;

        let attempt = || {
            copy(path, &copy_at)?;
            fs::create_dir_all(self.root.join(BACKUPS))?;
            anyhow::Ok(files::rename(&draft, &backup)?)
        };
        attempt()
            .inspect_err(|_| _ = files::remove(&draft))
            .with_context(|| words::cannot_back_up(path.display()))?;
        Ok(backup)
    }
}

/// A free name under `backups`, such as `chapter08-2`.
pub(super) fn next_backup(root: &Path, name: &str) -> Result<PathBuf> {
    let (backups, prefix) = (root.join(BACKUPS), format!("{name}-"));
    let taken = files::names(&backups)?;
    let taken = taken
        .iter()
        .filter_map(|name| name.strip_prefix(&prefix)?.parse::<u32>().ok());
    let number = u64::from(taken.max().unwrap_or(0)) + 1;
    Ok(backups.join(format!("{prefix}{number}")))
}

/// Copies a file, or a folder without its builds.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return files::write_durably(to, &fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    let is_wanted = |entry: &DirEntry| entry.depth() != 1 || entry.file_name() != "target";
    let walk = WalkDir::new(from).follow_links(true).into_iter();
    for entry in walk.filter_entry(is_wanted) {
        let entry = match entry {
            Err(error) if files::leads_nowhere_new(&error) => continue,
            entry => entry?,
        };
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if entry.file_type().is_file() {
            files::write_durably(&copy, &fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
