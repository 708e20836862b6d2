//! Changing files so that none is ever left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::{Files, atomic, list_all};
use crate::words;

/// Writers hold a [`lock`], so one name will do for a draft, and a kill leaves at most one stray file.
pub(super) const DRAFT: &str = ".fledgling-draft";

/// Replaces the file in one step, unless it already holds these bytes.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, false)
}

/// The same for a file that could not be made again: it reaches the disk before it takes the name.
pub(crate) fn write_durably(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, true)
}

fn replace(path: &Path, bytes: &[u8], durably: bool) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    replace_by(path, |draft| {
        let mut file = File::create(draft)?;
        file.write_all(bytes)?;
        if durably {
            file.sync_all()?;
        }
        Ok(())
    })
}

/// Replaces `to` in one step with a copy of `from`, which has its permissions too.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    replace_by(to, |draft| fs::copy(from, draft).map(drop))
}

fn replace_by(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| atomic::replace(path, &path.with_file_name(DRAFT), write))
        .with_context(|| words::cannot_write(path.display()))
}

pub(crate) fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| words::cannot_make(folder.display()))
}

/// Makes a folder that the tool owns hold exactly `files`.
pub(crate) fn mirror(folder: &Path, files: &Files) -> Result<()> {
    // Removing comes first: to some disks, `Bird.png` and `bird.png` are one file.
    for name in list_all(folder)? {
        if !files.contains_key(&name) {
            remove(&folder.join(name))?;
        }
    }
    for (name, bytes) in files {
        write(&folder.join(name), bytes)?;
    }
    Ok(())
}

/// Removes a file or a folder, if it is there.
pub(crate) fn remove(path: &Path) -> Result<()> {
    let removed = atomic::patiently(|| match path.is_dir() {
        true => fs::remove_dir_all(path),
        false => fs::remove_file(path),
    });
    match removed {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other.with_context(|| words::cannot_remove(path.display())),
    }
}

/// Holds a lock until the file is dropped, or the process ends.
pub(crate) fn lock(path: &Path) -> Result<File> {
    let file = open_lock(path)?;
    if file.try_lock().is_err() {
        eprintln!("{}", words::waiting_for_a_command());
        (file.lock()).with_context(|| words::cannot_lock(path.display()))?;
    }
    Ok(file)
}

/// The same, but `None` in place of waiting.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>> {
    let file = open_lock(path)?;
    let is_taken = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    Ok((!is_taken).then_some(file))
}

fn open_lock(path: &Path) -> Result<File> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(path)
    };
    attempt().with_context(|| words::cannot_lock(path.display()))
}
