//! Maps as text, and the ways in which people save them.

use chapter22::Map;
use checks::{Dice, as_is};

/// The letters of the checks' game. Two of them take more than one byte.
pub const LETTERS: &str = "#=*é树";

/// A map that must be read.
pub fn parsed(text: &str) -> Map {
    Map::parse("a.txt", text, LETTERS).expect("this map has only known letters")
}

/// Every tile, with a slash between rows.
pub fn listing(map: &Map) -> String {
    let row = |row| String::from_iter((0..map.columns()).map(|column| map.at(column, row)));
    Vec::from_iter((0..map.rows()).map(row)).join("/")
}

/// The listing of what `text` reads as, or the part of the error that names the cause.
pub fn read(text: &str, letters: &str) -> String {
    match Map::parse("a.txt", text, letters) {
        Ok(map) => listing(&map),
        Err(error) => {
            let message = error.to_string();
            let ends = [" is not a tile", ": a map needs"].map(|end| message.find(end));
            as_is(&message[..ends[0].or(ends[1]).unwrap_or(message.len())])
        }
    }
}

/// `text` as Rust would spell it, so that what is invisible shows.
pub fn quoted(text: &str) -> String {
    as_is(&format!("{text:?}"))
}

/// Rows of one length. The last row and the last column are not all air.
pub fn random_rows(dice: &mut Dice) -> Vec<Vec<char>> {
    let (columns, rows) = (dice.int(1, 6) as usize, dice.int(1, 5) as usize);
    let mut letter = || dice.pick(&['.', '.', '.', '.', '#', '#', '=', '*', 'é', '树']);
    let mut rows =
        Vec::from_iter((0..rows).map(|_| Vec::from_iter((0..columns).map(|_| letter()))));
    let last = rows.len() - 1;
    rows[last][dice.int(0, columns as i32 - 1) as usize] = '#';
    rows[dice.int(0, last as i32) as usize][columns - 1] = '=';
    rows
}

pub fn joined(rows: &[Vec<char>], between: &str) -> String {
    Vec::from_iter(rows.iter().map(String::from_iter)).join(between)
}

/// The same rows, as someone's editor might leave them.
pub fn as_saved(dice: &mut Dice, rows: &[Vec<char>]) -> String {
    let mut text = dice.pick(&["", "\u{feff}"]).to_owned();
    for (index, row) in rows.iter().enumerate() {
        if index > 0 {
            text += dice.pick(&["\n", "\r\n"]);
        }
        let line = String::from_iter(row);
        text += &match dice.int(1, 3) {
            1 => line.replace('.', " "),
            2 => line.trim_end_matches('.').to_owned(),
            _ => line,
        };
        text += dice.pick(&["", "", " ", "        "]);
    }
    text + dice.pick(&["", "\n", "\r\n", "\n\n\n", "\r\n  \r\n", "\n \n\n   "])
}

/// The sum that `joins` must give, from a copy of the rows with a border round it.
pub fn joins_in(rows: &[Vec<char>], column: usize, row: usize) -> usize {
    let letter = rows[row][column];
    let width = rows[0].len() + 2;
    let mut bordered = vec![vec!['.'; width]];
    bordered.extend(
        rows.iter()
            .map(|row| [&[letter], &row[..], &[letter]].concat()),
    );
    bordered.push(vec![letter; width]);
    let sides = [(1, 0, 1), (2, 1, 2), (1, 2, 4), (0, 1, 8)].into_iter();
    let joined = sides.filter(|(x, y, _)| bordered[row + y][column + x] == letter);
    joined.map(|(_, _, number)| number).sum()
}
