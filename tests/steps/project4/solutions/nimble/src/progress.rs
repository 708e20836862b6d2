//! The levels, which of them are won, and the saved text that remembers it.

use std::fmt;

/// Each level's name, its file's name, and its map.
pub const LEVELS: [(&str, &str, &str); 4] = [
    ("Hop, hop", "1.txt", include_str!("../levels/1.txt")),
    ("The chimney", "2.txt", include_str!("../levels/2.txt")),
    ("Springs", "3.txt", include_str!("../levels/3.txt")),
    ("There and back", "4.txt", include_str!("../levels/4.txt")),
];

#[derive(Default)]
pub struct Progress {
    /// The level that the menu points at, or that is in play, from 0.
    pub chosen: usize,
    pub won: [bool; LEVELS.len()],
}

impl Progress {
    /// Reads a text such as `level 3 won 1 2`, and skips what makes no sense.
    pub fn parse(text: &str) -> Progress {
        let (chosen, won) = text.split_once("won").unwrap_or((text, ""));
        let mut progress = Progress {
            chosen: levels_in(chosen).next().unwrap_or(0),
            ..Progress::default()
        };
        for level in levels_in(won) {
            progress.won[level] = true;
        }
        progress
    }

    /// Points at the level that is `steps` further on, going round at the ends.
    pub fn choose(&mut self, steps: isize) {
        self.chosen = (self.chosen as isize + steps).rem_euclid(LEVELS.len() as isize) as usize;
    }

    pub fn all_won(&self) -> bool {
        self.won.iter().all(|&won| won)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "level {} won", self.chosen + 1)?;
        let mut won = (1..).zip(self.won).filter(|&(_, won)| won);
        won.try_for_each(|(number, _)| write!(f, " {number}"))
    }
}

/// The levels whose numbers are in `text`, from 0.
fn levels_in(text: &str) -> impl Iterator<Item = usize> {
    let numbers = text
        .split_whitespace()
        .filter_map(|word| word.parse::<usize>().ok());
    numbers
        .filter(|number| (1..=LEVELS.len()).contains(number))
        .map(|number| number - 1)
}
