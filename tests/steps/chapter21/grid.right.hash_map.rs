// Has lists only for the cells that have been used.

pub struct Grid {
    lists: std::collections::HashMap<(i32, i32), Vec<usize>>,
}

pub fn new(_area: Cells) -> Grid {
    Grid {
        lists: Default::default(),
    }
}

pub fn fill(&mut self, blocks: &[Cells]) {
    self.lists.values_mut().for_each(Vec::clear);
    for (number, block) in blocks.iter().enumerate() {
        for column in block.columns() {
            for row in block.rows() {
                self.lists.entry((column, row)).or_default().push(number);
            }
        }
    }
}

pub fn at(&self, column: i32, row: i32) -> &[usize] {
    self.lists.get(&(column, row)).map_or(&[], Vec::as_slice)
}
