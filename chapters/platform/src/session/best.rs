//! The names that a best score is stored under.

use crate::App;

/// Players have this game's score stored under shorter names, which must go on working.
const CHAPTER_17: &str = "Chapter 17: The finished game";
const READABLE_LENGTH: usize = 32;

/// Storage, for hosts.
impl App {
    /// The name of the best score's file, if the game keeps one.
    pub fn best_score_file(&self) -> Option<String> {
        Some(match self.stored_name()?.as_str() {
            CHAPTER_17 => "best-score.txt".to_owned(),
            name => format!("best-score-{}.txt", safe(name)),
        })
    }

    /// The best score's key in a browser's storage, if the game keeps one.
    pub fn best_score_key(&self) -> Option<String> {
        Some(match self.stored_name()?.as_str() {
            CHAPTER_17 => "fledgling-v1-best-17".to_owned(),
            name => format!("fledgling-v1-best-{}", safe(name)),
        })
    }

    fn stored_name(&self) -> Option<String> {
        let name = self.score_name()?;
        Some(match self.id {
            Some(id) => format!("{id} {name}"),
            None => name.to_owned(),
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
    // FNV-1a. The standard library's hash may change from one Rust to the next.
    let hash = name.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{readable}{hash:016x}")
}
