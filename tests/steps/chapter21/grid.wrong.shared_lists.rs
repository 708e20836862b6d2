// Wraps a large area round 4,096 lists, so that distant cells share one.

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
        for row in block.rows() {
            for column in block.columns() {
                self.lists[self.area.index_of(column, row) % 4096].push(number);
            }
        }
    }
}

pub fn at(&self, column: i32, row: i32) -> &[usize] {
    &self.lists[self.area.index_of(column, row) % 4096]
}
