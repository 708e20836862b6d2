//! A level, read from text: one character for each tile.

use platform::Result;

use crate::map_errors::{empty_map, unknown_letter};

/// The letter of a tile with nothing in it.
pub const AIR: char = '.';

// ANCHOR: map
/// A rectangle of letters.
#[derive(Debug)]
pub struct Map {
    columns: i32,
    rows: i32,
    /// Row after row, like a canvas's pixels.
    letters: Vec<char>,
}

impl Map {
    /// Reads a map from `text`. `letters` are the characters that this game
    /// knows besides air, and `name` is for an error's message.
    pub fn parse(name: &str, text: &str, letters: &str) -> Result<Map> {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        let widths = lines.iter().map(|line| line.chars().count());
        let columns = widths.max().ok_or_else(|| empty_map(name))?;

        let mut map = Map {
            columns: columns as i32,
            rows: lines.len() as i32,
            letters: vec![AIR; columns * lines.len()],
        };
        for (row, line) in (0..).zip(lines) {
            for (column, letter) in (0..).zip(line.chars()) {
                match letter {
                    AIR | ' ' => {}
                    _ if letters.contains(letter) => map.set(column, row, letter),
                    _ => return Err(unknown_letter(name, row + 1, column + 1, letter, letters)),
                }
            }
        }
        Ok(map)
    }

    /// How many tiles wide it is.
    pub fn columns(&self) -> i32 {
        self.columns
    }

    /// How many tiles high it is.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The letter of one tile. Outside the map, that is [`AIR`].
    pub fn at(&self, column: i32, row: i32) -> char {
        if !self.has(column, row) {
            return AIR;
        }
        self.letters[(row * self.columns + column) as usize]
    }

    /// Changes one tile. Outside the map, it does nothing.
    pub fn set(&mut self, column: i32, row: i32, letter: char) {
        if self.has(column, row) {
            self.letters[(row * self.columns + column) as usize] = letter;
        }
    }
}
// ANCHOR_END: map
