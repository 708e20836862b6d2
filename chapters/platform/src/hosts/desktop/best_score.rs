//! The best score, in a file. Nothing that goes wrong here stops the game.

use super::disk;
use super::flags::Flags;
use super::messages::say;
use crate::App;
use crate::session::encoding::decode;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

/// The file is two lines: `format 1`, then `best 12`.
const FORMAT: u64 = 1;
const LARGEST_FILE: u64 = 4096;
/// A file's name in earlier releases, and the name that its score moves to. `web/best.js` does the
/// same for a browser's keys.
const RENAMED: (&str, &str) = (
    "best-score.txt",
    "best-score-chapter-17-the-finished-game-1a8164742e86167b.txt",
);

enum Saved {
    Nothing,
    Score(u32),
    Damaged,
}

pub struct BestScore {
    folder: PathBuf,
    file_name: String,
    /// So that a fault is reported once, and not at every game over.
    last_warning: String,
}

impl BestScore {
    /// Where this run keeps its best score, if it keeps one.
    pub fn for_run(app: &App, flags: &Flags) -> Option<Self> {
        let file_name = app.best_score_file()?;
        if flags.headless && flags.data_dir.is_none() {
            return None;
        }
        let folder = flags.data_dir.clone().or_else(user_folder);
        if folder.is_none() {
            say("warning: found no data folder for the best score; name one with --data-dir");
        }
        Some(Self::at(folder?, file_name))
    }

    fn at(folder: PathBuf, file_name: String) -> Self {
        Self {
            folder,
            file_name,
            last_warning: String::new(),
        }
    }

    /// The saved score, or 0.
    pub fn load(&mut self) -> u32 {
        self.migrate().max(self.load_file())
    }

    /// Brings over the score under this file's earlier name, and returns it. The earlier file goes
    /// only once its score is safe, and the higher of the two stays.
    fn migrate(&mut self) -> u32 {
        if self.file_name != RENAMED.1 {
            return 0;
        }
        let mut earlier = Self::at(self.folder.clone(), RENAMED.0.to_owned());
        let score = earlier.load_file();
        if score > 0 {
            match self.try_save(score) {
                Ok(_) => _ = fs::remove_file(earlier.path()), // If it stays, it does no harm.
                Err(cause) => self.warn(&cause),
            }
        }
        score
    }

    fn load_file(&mut self) -> u32 {
        // The file is only ever replaced whole, so reading needs no lock.
        let loaded = self.read().and_then(|saved| match saved {
            Saved::Nothing => Ok(None),
            Saved::Score(score) => Ok(Some(score)),
            Saved::Damaged => self.lock().and_then(|_lock| self.read_or_set_aside()),
        });
        loaded
            .unwrap_or_else(|cause| {
                self.warn(&cause);
                None
            })
            .unwrap_or(0)
    }

    /// Saves `score` unless a higher one is there, and returns the higher.
    pub fn save(&mut self, score: u32) -> u32 {
        self.try_save(score).unwrap_or_else(|cause| {
            self.warn(&cause);
            score
        })
    }

    fn try_save(&self, score: u32) -> io::Result<u32> {
        fs::create_dir_all(&self.folder)?;
        // Another game may have saved since this one loaded, so read again, under the lock.
        let _lock = self.lock()?;
        if let Some(saved) = self.read_or_set_aside()?
            && saved >= score
        {
            return Ok(saved);
        }
        let text = format!("format {FORMAT}\nbest {score}\n");
        disk::replace(&self.path(), |file| file.write_all(text.as_bytes()))?;
        Ok(score)
    }

    /// Keeps other games out until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.path().with_extension("lock"))?;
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

    fn read(&self) -> io::Result<Saved> {
        let mut bytes = Vec::new();
        match File::open(self.path()) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Saved::Nothing),
            file => file?.take(LARGEST_FILE).read_to_end(&mut bytes)?,
        };
        let text = decode(&bytes);
        let words: Vec<_> = text.split_whitespace().collect();
        let ["format", format, rest @ ..] = words.as_slice() else {
            return Ok(Saved::Damaged);
        };
        match (format.parse(), rest) {
            (Ok(FORMAT), ["best", score]) => Ok(score.parse().map_or(Saved::Damaged, Saved::Score)),
            (Ok(format), _) if format > FORMAT => Err(io::Error::other(format!(
                "a newer version of the game wrote it (format {format}), so it is left as it is"
            ))),
            _ => Ok(Saved::Damaged),
        }
    }

    /// Needs the lock.
    fn read_or_set_aside(&self) -> io::Result<Option<u32>> {
        match self.read()? {
            Saved::Nothing => Ok(None),
            Saved::Score(score) => Ok(Some(score)),
            Saved::Damaged => self.set_aside().map(|()| None),
        }
    }

    fn set_aside(&self) -> io::Result<()> {
        let path = self.path();
        let mut names = (1..).map(|n| path.with_extension(format!("damaged-{n}.txt")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        disk::rename(&path, &aside)?;
        say(format_args!(
            "warning: {} is damaged, and has been set aside as {}",
            path.display(),
            aside.display()
        ));
        Ok(())
    }

    fn path(&self) -> PathBuf {
        self.folder.join(&self.file_name)
    }

    fn warn(&mut self, cause: &io::Error) {
        let warning = format!(
            "warning: cannot keep the best score in {}: {cause}",
            self.path().display()
        );
        if warning != self.last_warning {
            say(&warning);
            self.last_warning = warning;
        }
    }
}

/// Where each system expects a program to keep a user's data.
fn user_folder() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("fledgling"))
}
