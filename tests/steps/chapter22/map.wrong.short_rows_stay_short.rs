// Cannot set a tile in the air that ends a short row.

pub struct Map {
    lines: Vec<Vec<char>>,
    width: usize,
}

pub fn parse(name: &str, text: &str, letters: &str) -> Result<Map> {
    let mut lines = Vec::new();
    for (row, line) in text
        .strip_prefix('\u{feff}')
        .unwrap_or(text)
        .split('\n')
        .enumerate()
    {
        let line = line.trim_end_matches([' ', '\r']).replace(' ', ".");
        let is_unknown = |&(_, letter): &(usize, char)| letter != AIR && !letters.contains(letter);
        if let Some((column, letter)) = line.chars().enumerate().find(is_unknown) {
            return Err(unknown_letter(
                name,
                row as i32 + 1,
                column as i32 + 1,
                letter,
                letters,
            ));
        }
        lines.push(Vec::from_iter(line.chars()));
    }
    while lines.last().is_some_and(Vec::is_empty) {
        lines.pop();
    }
    match lines.iter().map(Vec::len).max() {
        Some(width) => Ok(Map { lines, width }),
        None => Err(empty_map(name)),
    }
}

pub fn columns(&self) -> i32 {
    self.width as i32
}

pub fn rows(&self) -> i32 {
    self.lines.len() as i32
}

pub fn at(&self, column: i32, row: i32) -> char {
    let line = self.lines.get(row as usize);
    *line
        .and_then(|line| line.get(column as usize))
        .unwrap_or(&AIR)
}

pub fn set(&mut self, column: i32, row: i32, letter: char) {
    let line = self.lines.get_mut(row as usize);
    if let Some(tile) = line.and_then(|line| line.get_mut(column as usize)) {
        *tile = letter;
    }
}
