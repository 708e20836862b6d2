// Drops a byte order mark wherever it is.

pub fn parse(name: &str, text: &str, letters: &str) -> Result<Map> {
    let text = text.replace('\u{feff}', "");
    let text = text.trim_end();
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
