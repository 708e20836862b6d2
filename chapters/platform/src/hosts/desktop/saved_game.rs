//! The saved game, in a file. Nothing that goes wrong here stops the game.

use super::data_file::{DataFile, too_new};
use super::flags::Flags;
use crate::App;
use crate::session::save::{LARGEST_SAVE, Stored};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// A byte of text takes six at most in the file, and twice that in UTF-16.
const LARGEST_FILE: u64 = 13 * LARGEST_SAVE as u64;
/// A game may save on every tick, and a disk cannot keep up with that.
const REST: Duration = Duration::from_millis(250);

pub struct SavedGame {
    file: DataFile,
    /// A game that began without the file's progress must not replace it.
    was_unreadable: bool,
    last_stored: Option<Instant>,
    /// Text that could not be stored, to try again.
    unstored: Option<String>,
}

impl SavedGame {
    /// Where this run keeps its saved game, if it keeps one. A replay has its own, and a run that
    /// no player plays leaves the player's alone.
    pub fn for_run(app: &App, flags: &Flags) -> Option<Self> {
        let name = app.save_file()?;
        if flags.script.is_some() || (!flags.is_live() && flags.data_dir.is_none()) {
            return None;
        }
        Some(Self {
            file: DataFile::find(&name, "saved game", flags)?,
            was_unreadable: false,
            last_stored: None,
            unstored: None,
        })
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    pub fn load(&mut self) -> Option<String> {
        let loaded = self.read().and_then(|stored| match stored {
            None => Ok(None),
            Some(Stored::Text(text)) => Ok(Some(text)),
            Some(Stored::Newer(format)) => Err(too_new(format)),
            Some(Stored::Damaged) => self.file.lock().and_then(|_lock| self.read_or_set_aside()),
        });
        self.was_unreadable = loaded.is_err();
        loaded.inspect_err(|cause| self.file.warn(cause)).ok()?
    }

    /// Whether it is time to store a change.
    pub fn has_rested(&self) -> bool {
        self.last_stored.is_none_or(|time| time.elapsed() >= REST)
    }

    /// Stores `news`, or else what it last failed to.
    pub fn store(&mut self, news: Option<&str>) {
        let Some(text) = news.map(str::to_owned).or(self.unstored.take()) else {
            return;
        };
        if !self.was_unreadable
            && let Err(cause) = self.try_store(&text)
        {
            self.file.warn(&cause);
            self.unstored = Some(text);
        }
        self.last_stored = Some(Instant::now());
    }

    fn try_store(&self, text: &str) -> io::Result<()> {
        // Another game may have saved since this one loaded, so read again, under the lock.
        let _lock = self.file.lock()?;
        self.read_or_set_aside()?;
        self.file.replace(&Stored::write(text))
    }

    fn read(&self) -> io::Result<Option<Stored>> {
        Ok(self.file.read(LARGEST_FILE)?.as_deref().map(Stored::read))
    }

    /// Needs the lock.
    fn read_or_set_aside(&self) -> io::Result<Option<String>> {
        match self.read()? {
            None => Ok(None),
            Some(Stored::Text(text)) => Ok(Some(text)),
            Some(Stored::Newer(format)) => Err(too_new(format)),
            Some(Stored::Damaged) => self.file.set_aside().map(|()| None),
        }
    }
}
