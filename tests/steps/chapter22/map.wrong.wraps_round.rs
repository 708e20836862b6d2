// Checks only the index, so a column past the edge is in the next row.

pub fn at(&self, column: i32, row: i32) -> char {
    // ANCHOR: mistake
    let index = row * self.columns + column;
    self.letters.get(index as usize).copied().unwrap_or(AIR)
    // ANCHOR_END: mistake
}
