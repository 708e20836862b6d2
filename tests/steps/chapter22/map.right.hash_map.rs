// Stores only the tiles that are not air.

pub struct Map {
    tiles: std::collections::HashMap<(i32, i32), char>,
    size: (i32, i32),
}

pub fn parse(name: &str, text: &str, letters: &str) -> Result<Map> {
    let mut map = Map {
        tiles: Default::default(),
        size: (0, 0),
    };
    let (mut column, mut row) = (0, 0);
    for letter in text
        .replace("\r\n", "\n")
        .trim_start_matches('\u{feff}')
        .chars()
    {
        match letter {
            '\n' => (column, row) = (-1, row + 1),
            ' ' => {}
            _ if letter == AIR || letters.contains(letter) => {
                map.size = (map.size.0.max(column + 1), row + 1);
                map.set(column, row, letter);
            }
            _ => return Err(unknown_letter(name, row + 1, column + 1, letter, letters)),
        }
        column += 1;
    }
    if map.size == (0, 0) {
        return Err(empty_map(name));
    }
    Ok(map)
}

pub fn columns(&self) -> i32 {
    self.size.0
}

pub fn rows(&self) -> i32 {
    self.size.1
}

pub fn at(&self, column: i32, row: i32) -> char {
    *self.tiles.get(&(column, row)).unwrap_or(&AIR)
}

pub fn set(&mut self, column: i32, row: i32, letter: char) {
    if letter == AIR {
        self.tiles.remove(&(column, row));
    } else if self.has(column, row) {
        self.tiles.insert((column, row), letter);
    }
}
