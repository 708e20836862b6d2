//! For each cell, a list of the boxes that cover it.

use crate::Cells;

// ANCHOR: grid
/// Knows which boxes are in each cell. A box goes by its number, which is its
/// place in the list that the grid was filled from.
#[derive(Debug)]
pub struct Grid {
    area: Cells,
    /// Every cell's list, end to end.
    numbers: Vec<usize>,
    /// Where each cell's list starts in `numbers`, and then where the last ends.
    starts: Vec<usize>,
}

impl Grid {
    /// An empty grid of the cells in `area`.
    pub fn new(area: Cells) -> Grid {
        Grid {
            area,
            numbers: Vec::new(),
            starts: vec![0; area.count() + 1],
        }
    }

    /// Forgets the last fill, and lists each box in every cell of its block.
    /// Every block lies within the grid's area.
    pub fn fill(&mut self, blocks: &[Cells]) {
        // How long is each list?
        self.starts.fill(0);
        for block in blocks {
            for row in block.rows() {
                for column in block.columns() {
                    self.starts[self.area.index_of(column, row)] += 1;
                }
            }
        }

        // A running total turns each length into the place where that list ends.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.numbers.resize(total, 0);

        // Each list is written from its end, which leaves its mark at its start.
        for (number, block) in blocks.iter().enumerate() {
            for row in block.rows() {
                for column in block.columns() {
                    let start = &mut self.starts[self.area.index_of(column, row)];
                    *start -= 1;
                    self.numbers[*start] = number;
                }
            }
        }
    }

    /// The numbers of the boxes in one cell of the area, in any order.
    pub fn at(&self, column: i32, row: i32) -> &[usize] {
        let index = self.area.index_of(column, row);
        &self.numbers[self.starts[index]..self.starts[index + 1]]
    }
}
// ANCHOR_END: grid
