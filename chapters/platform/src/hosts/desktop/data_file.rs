//! A file in the user's data folder, which another copy of the game may be using too.

use super::disk;
use super::flags::Flags;
use super::messages::say;
use crate::session::encoding::decode;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

pub struct DataFile {
    pub path: PathBuf,
    /// What it holds, such as "best score".
    holds: &'static str,
    /// So that a fault is reported once, and not at every save.
    last_warning: String,
}

impl DataFile {
    /// In `--data-dir`, or else where each system expects a program to keep a user's data.
    pub fn find(name: &str, holds: &'static str, flags: &Flags) -> Option<Self> {
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("fledgling"));
        let folder = flags.data_dir.clone().or_else(usual);
        if folder.is_none() {
            say(format_args!(
                "warning: found no data folder for the {holds}; name one with --data-dir"
            ));
        }
        Some(Self::at(folder?.join(name), holds))
    }

    pub fn at(path: PathBuf, holds: &'static str) -> Self {
        Self {
            path,
            holds,
            last_warning: String::new(),
        }
    }

    /// Up to `limit` bytes of it, or `None` if there is no file. It is only ever replaced whole, so
    /// reading needs no lock.
    pub fn read(&self, limit: u64) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        match File::open(&self.path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?.take(limit).read_to_end(&mut bytes)?,
        };
        Ok(Some(decode(&bytes)))
    }

    /// Keeps other games out until the result is dropped.
    pub fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.path.with_extension("lock"))?;
        // Waiting has a limit, so that a game stopped in a debugger cannot hang this one.
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
                // Some network drives have no locks. Saving without one beats never saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another game has it locked"))
    }

    /// Needs the lock.
    pub fn replace(&self, text: &str) -> io::Result<()> {
        disk::replace(&self.path, |file| file.write_all(text.as_bytes()))
    }

    /// Renames a damaged file, and says so. Needs the lock.
    pub fn set_aside(&self) -> io::Result<()> {
        let mut names = (1..).map(|n| self.path.with_extension(format!("damaged-{n}.txt")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        disk::rename(&self.path, &aside)?;
        say(format_args!(
            "warning: {} is damaged, and has been set aside as {}",
            self.path.display(),
            aside.display()
        ));
        Ok(())
    }

    pub fn warn(&mut self, cause: &io::Error) {
        let (holds, path) = (self.holds, self.path.display());
        let warning = format!("warning: cannot keep the {holds} in {path}: {cause}");
        if warning != self.last_warning {
            say(&warning);
            self.last_warning = warning;
        }
    }
}

/// Why a file in a later `format` is neither read nor written.
pub fn too_new(format: u64) -> io::Error {
    io::Error::other(format!(
        "a newer version of the game wrote it (format {format}), so it is left as it is"
    ))
}
