//! The names that a best score and a saved game are stored under.

use crate::App;
use fnv::FnvHasher;
use std::hash::Hasher;

const READABLE_LENGTH: usize = 32;

/// Storage, for hosts.
impl App {
    /// The name of the best score's file, if the game keeps one.
    pub fn best_score_file(&self) -> Option<String> {
        Some(format!("best-score-{}.txt", self.best_name()?))
    }

    /// The best score's key in a browser's storage, if the game keeps one.
    pub fn best_score_key(&self) -> Option<String> {
        Some(format!("fledgling-v1-best-{}", self.best_name()?))
    }

    /// The name of the saved game's file, if the game keeps one.
    pub fn save_file(&self) -> Option<String> {
        Some(format!("saved-game-{}.txt", self.save_name()?))
    }

    /// The saved game's key in a browser's storage, if the game keeps one. Its format is in its value.
    pub fn save_key(&self) -> Option<String> {
        Some(format!("fledgling-saved-game-{}", self.save_name()?))
    }

    /// A game that has an id keeps its save through a change of title.
    fn save_name(&self) -> Option<String> {
        self.keeps_save()
            .then(|| safe(self.id.unwrap_or(self.title)))
    }

    fn best_name(&self) -> Option<String> {
        let name = self.score_name()?;
        Some(match self.id {
            Some(id) => safe(&format!("{id} {name}")),
            None => safe(name),
        })
    }
}

/// Any text as a short name that every disk accepts: its ASCII words for people to read, then a
/// hash of all of it, to tell apart names that have the same words.
fn safe(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let mut readable = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        readable += &word.to_ascii_lowercase();
        readable.push('-');
    }
    readable.truncate(READABLE_LENGTH);
    // The standard library's hash may change from one Rust to the next.
    let mut hash = FnvHasher::default();
    hash.write(name.as_bytes());
    format!("{readable}{:016x}", hash.finish())
}
