//! A saved game as lines of names and values, with a version. This file needs only the platform,
//! so any game can take it.

use std::fmt::Display;

use platform::Tick;

// ANCHOR: save_file
/// What a game found saved when it began, and its way to save again.
#[derive(Debug)]
pub struct SaveFile {
    text: String,
    game_version: u32,
}

impl SaveFile {
    /// `text` is what `App::with_save` gives. `game_version` is the version that this game writes.
    pub fn new(text: Option<&str>, game_version: u32) -> SaveFile {
        SaveFile {
            text: text.unwrap_or_default().to_owned(),
            game_version,
        }
    }

    /// The second word of the first line that has just two, and has `name` as its first.
    pub fn word(&self, name: &str) -> Option<&str> {
        self.text.lines().find_map(|line| {
            let mut words = line.split_whitespace();
            match (words.next(), words.next(), words.next()) {
                (Some(first), value, None) if first == name => value,
                _ => None,
            }
        })
    }

    /// The version of the text that was found. If it does not say, this is the game's own.
    pub fn version(&self) -> u32 {
        self.number("version").unwrap_or(self.game_version)
    }

    /// Whether a later version of the game wrote it.
    pub fn is_newer(&self) -> bool {
        self.version() > self.game_version
    }

    /// Saves `lines` under a line with the game's version, unless that would replace a newer save.
    pub fn write(&self, tick: &mut Tick, lines: impl Display) {
        if !self.is_newer() {
            tick.save(format_args!("version {}\n{lines}", self.game_version));
        }
    }
}
// ANCHOR_END: save_file

impl SaveFile {
    /// The [`word`](SaveFile::word) of this name, if it is a whole number that a `u32` can hold.
    pub fn number(&self, name: &str) -> Option<u32> {
        self.word(name)?.parse().ok()
    }
}
