//! What to tell someone whose map cannot be used.

use platform::Error;

/// The error for a map with no tiles.
pub fn empty_map(name: &str) -> Error {
    Error::new(format!("{name} is empty: a map needs at least one tile"))
}

/// The error for a `letter` that is not among `letters`. Give its `row` and
/// `column` as an editor counts them, from 1.
pub fn unknown_letter(name: &str, row: i32, column: i32, letter: char, letters: &str) -> Error {
    let what = match letter {
        '\t' => "a tab".to_owned(),
        '!'..='~' => format!("'{letter}'"),
        // It may be invisible, or look just like a letter that is known.
        _ => format!("{letter:?} (U+{:04X})", u32::from(letter)),
    };
    Error::new(format!(
        "{name}, row {row}, column {column}: {what} is not a tile. \
         Use a dot or a space for air, or one of {letters}"
    ))
}
