// Sorts every entry by its cell, and searches for a cell's stretch.

pub struct Grid {
    entries: Vec<((i32, i32), usize)>,
    numbers: Vec<usize>,
}

pub fn new(_area: Cells) -> Grid {
    Grid {
        entries: Vec::new(),
        numbers: Vec::new(),
    }
}

pub fn fill(&mut self, blocks: &[Cells]) {
    self.entries.clear();
    for (number, block) in blocks.iter().enumerate() {
        for column in block.columns() {
            self.entries
                .extend(block.rows().map(|row| ((column, row), number)));
        }
    }
    self.entries.sort_unstable();
    self.numbers.clear();
    self.numbers
        .extend(self.entries.iter().map(|entry| entry.1));
}

pub fn at(&self, column: i32, row: i32) -> &[usize] {
    let start = self
        .entries
        .partition_point(|entry| entry.0 < (column, row));
    let end = self
        .entries
        .partition_point(|entry| entry.0 <= (column, row));
    &self.numbers[start..end]
}
