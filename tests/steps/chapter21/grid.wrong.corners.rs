// Lists a box only at its corners, and so misses the middle of a large one.

pub struct Grid {
    area: Cells,
    lists: Vec<Vec<usize>>,
}

pub fn new(area: Cells) -> Grid {
    let lists = vec![Vec::new(); area.count()];
    Grid { area, lists }
}

pub fn fill(&mut self, blocks: &[Cells]) {
    self.lists.iter_mut().for_each(Vec::clear);
    for (number, block) in blocks.iter().enumerate() {
        for row in block
            .rows()
            .filter(|&row| row == block.top || row == block.bottom)
        {
            for column in block
                .columns()
                .filter(|&at| at == block.left || at == block.right)
            {
                self.lists[self.area.index_of(column, row)].push(number);
            }
        }
    }
}

pub fn at(&self, column: i32, row: i32) -> &[usize] {
    &self.lists[self.area.index_of(column, row)]
}
