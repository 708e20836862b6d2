//! Saves, as the checks write and show them.

use chapter24::{Progress, SaveFile};
use checks::as_is;
use platform::Tick;

/// A text in quotes, with `\n` for each line break.
pub fn quoted(text: &str) -> String {
    as_is(&format!("{text:?}"))
}

/// The version that a game of version `game` finds in `text`, whether that is newer, and what is
/// saved when the game writes `coins 7`.
pub fn version_and_write(text: Option<&str>, game: u32) -> (u32, bool, Option<String>) {
    let (file, mut tick) = (SaveFile::new(text, game), Tick::new());
    let (version, is_newer) = (file.version(), file.is_newer());
    file.write(&mut tick, "coins 7");
    (version, is_newer, tick.saved().map(quoted))
}

pub const PARTS: &str = "volume, language, berries";
pub type Parts = (u32, &'static str, [Option<u32>; 3]);

/// What Homeward makes of `text`.
pub fn read(text: &str) -> Parts {
    let progress = Progress::read(&SaveFile::new(Some(text), 2));
    (progress.volume, progress.language.code(), progress.berries)
}
