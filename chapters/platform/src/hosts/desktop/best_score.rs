//! The best score, in a file. Nothing that goes wrong here stops the game.

use super::data_file::{DataFile, too_new};
use super::flags::Flags;
use crate::App;
use std::{fs, io};

/// The file is two lines: `format 1`, then `best 12`.
const FORMAT: u64 = 1;
const HOLDS: &str = "best score";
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

pub struct BestScore(DataFile);

impl BestScore {
    /// Where this run keeps its best score, if it keeps one.
    pub fn for_run(app: &App, flags: &Flags) -> Option<Self> {
        let name = app.best_score_file()?;
        if flags.headless && flags.data_dir.is_none() {
            return None;
        }
        DataFile::find(&name, HOLDS, flags).map(Self)
    }

    /// The saved score, or 0.
    pub fn load(&mut self) -> u32 {
        self.migrate().max(self.load_file())
    }

    /// Brings over the score under this file's earlier name, and returns it. The earlier file goes
    /// only once its score is safe, and the higher of the two stays.
    fn migrate(&mut self) -> u32 {
        if !self.0.path.ends_with(RENAMED.1) {
            return 0;
        }
        let mut earlier = Self(DataFile::at(self.0.path.with_file_name(RENAMED.0), HOLDS));
        let score = earlier.load_file();
        if score > 0 {
            match self.try_save(score) {
                Ok(_) => _ = fs::remove_file(earlier.0.path), // If it stays, it does no harm.
                Err(cause) => self.0.warn(&cause),
            }
        }
        score
    }

    fn load_file(&mut self) -> u32 {
        let loaded = self.read().and_then(|saved| match saved {
            Saved::Nothing => Ok(None),
            Saved::Score(score) => Ok(Some(score)),
            Saved::Damaged => self.0.lock().and_then(|_lock| self.read_or_set_aside()),
        });
        let loaded = loaded.inspect_err(|cause| self.0.warn(cause));
        loaded.ok().flatten().unwrap_or(0)
    }

    /// Saves `score` unless a higher one is there, and returns the higher.
    pub fn save(&mut self, score: u32) -> u32 {
        let saved = self.try_save(score);
        saved
            .inspect_err(|cause| self.0.warn(cause))
            .unwrap_or(score)
    }

    fn try_save(&self, score: u32) -> io::Result<u32> {
        // Another game may have saved since this one loaded, so read again, under the lock.
        let _lock = self.0.lock()?;
        if let Some(saved) = self.read_or_set_aside()?
            && saved >= score
        {
            return Ok(saved);
        }
        (self.0).replace(&format!("format {FORMAT}\nbest {score}\n"))?;
        Ok(score)
    }

    fn read(&self) -> io::Result<Saved> {
        let Some(text) = self.0.read(LARGEST_FILE)? else {
            return Ok(Saved::Nothing);
        };
        let words: Vec<_> = text.split_whitespace().collect();
        let ["format", format, rest @ ..] = words.as_slice() else {
            return Ok(Saved::Damaged);
        };
        match (format.parse(), rest) {
            (Ok(FORMAT), ["best", score]) => Ok(score.parse().map_or(Saved::Damaged, Saved::Score)),
            (Ok(format), _) if format > FORMAT => Err(too_new(format)),
            _ => Ok(Saved::Damaged),
        }
    }

    /// Needs the lock.
    fn read_or_set_aside(&self) -> io::Result<Option<u32>> {
        match self.read()? {
            Saved::Nothing => Ok(None),
            Saved::Score(score) => Ok(Some(score)),
            Saved::Damaged => self.0.set_aside().map(|()| None),
        }
    }
}
