//! Files that are added all together, or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::system::files;
use crate::system::process::{self, Unfinished};
use crate::words;

/// Dropping it takes away all that it has made, even after Ctrl-C.
pub(super) struct NewFiles {
    files: Vec<PathBuf>,
    /// Outermost first.
    folders: Vec<PathBuf>,
    _unfinished: Unfinished,
}

impl NewFiles {
    pub(super) fn new() -> NewFiles {
        NewFiles {
            files: Vec::new(),
            folders: Vec::new(),
            _unfinished: Unfinished::begin(),
        }
    }

    /// It is an error if the file is there already.
    pub(super) fn add(&mut self, path: &Path, text: &str) -> Result<()> {
        let missing = Vec::from_iter(path.ancestors().skip(1).take_while(|it| !it.exists()));
        for folder in missing.into_iter().rev() {
            files::make_folder(folder)?;
            self.folders.push(folder.into());
        }
        let written = File::create_new(path).and_then(|mut file| {
            self.files.push(path.into());
            file.write_all(text.as_bytes())
        });
        written.with_context(|| words::cannot_write(path.display()))
    }

    pub(super) fn keep(mut self) -> Result<()> {
        process::stop_if_interrupted()?;
        self.files.clear();
        self.folders.clear();
        Ok(())
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        for file in self.files.iter().rev() {
            _ = files::remove(file);
        }
        for folder in self.folders.iter().rev() {
            // It stays if the learner has put something there meanwhile.
            _ = fs::remove_dir(folder);
        }
    }
}
