//! All that Homeward remembers from one day to the next.

use std::fmt;

use crate::{Language, SaveFile};

// ANCHOR: progress
/// The version of the save that this game writes.
pub const VERSION: u32 = 2;
/// The volume goes from 0, which is silence, to this.
pub const LOUDEST: u32 = 5;
/// What a save calls each level, in the order of play.
pub const LEVEL_NAMES: [&str; 3] = ["wood", "roots", "tree"];

/// What the player has chosen, and what they have won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// From 0 to [`LOUDEST`].
    pub volume: u32,
    /// That of every word in the game.
    pub language: Language,
    /// The most berries that each level has been won with, or `None` if it has not been won.
    pub berries: [Option<u32>; 3],
}
// ANCHOR_END: progress

impl Progress {
    /// That of someone who has never played.
    pub const NEW: Progress = Progress {
        volume: 4,
        language: Language::English,
        berries: [None; 3],
    };

    // ANCHOR: read
    /// All that can be understood of a save. The rest is as in [`Progress::NEW`].
    pub fn read(file: &SaveFile) -> Progress {
        let mut progress = Progress::NEW;
        let up_to = |name, most| file.number(name).filter(|&number| number <= most);
        if file.version() == VERSION {
            let language = file.word("language").and_then(Language::from_code);
            progress.language = language.unwrap_or(progress.language);
            progress.volume = up_to("volume", LOUDEST).unwrap_or(progress.volume);
            progress.berries = LEVEL_NAMES.map(|name| file.number(name));
        } else if file.version() == 1 {
            if let Some(percent) = up_to("volume", 100) {
                progress.volume = percent.div_ceil(20);
            }
            let reached = up_to("level", 4).unwrap_or(1);
            progress.berries = [1, 2, 3].map(|level| (level < reached).then_some(0));
        }
        progress
    }
    // ANCHOR_END: read

    /// The last level that may be played, counted from 0: the one after the last that was won.
    /// So a save that has lost the line of an earlier level locks nothing.
    pub fn last_open_level(&self) -> usize {
        let last_won = self.berries.iter().rposition(Option::is_some);
        last_won.map_or(0, |level| (level + 1).min(LEVEL_NAMES.len() - 1))
    }

    /// Notes that a level was won with this many berries. A better result stays.
    pub fn win(&mut self, level: usize, berries: u32) {
        self.berries[level] = self.berries[level].max(Some(berries));
    }
}

/// The lines of a save.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "volume {}", self.volume)?;
        writeln!(f, "language {}", self.language.code())?;
        for (name, berries) in LEVEL_NAMES.iter().zip(self.berries) {
            if let Some(berries) = berries {
                writeln!(f, "{name} {berries}")?;
            }
        }
        Ok(())
    }
}
