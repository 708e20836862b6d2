// Takes turns with two sets of lists, so it is not warm after one round.

pub struct Grid {
    area: Cells,
    lists: Vec<Vec<usize>>,
    last: Vec<Vec<usize>>,
}

pub fn new(area: Cells) -> Grid {
    let lists = vec![Vec::new(); area.count()];
    let last = lists.clone();
    Grid { area, lists, last }
}

pub fn fill(&mut self, blocks: &[Cells]) {
    std::mem::swap(&mut self.lists, &mut self.last);
    self.lists.iter_mut().for_each(Vec::clear);
    for (number, block) in blocks.iter().enumerate() {
        for row in block.rows() {
            for column in block.columns() {
                self.lists[self.area.index_of(column, row)].push(number);
            }
        }
    }
}

pub fn at(&self, column: i32, row: i32) -> &[usize] {
    &self.lists[self.area.index_of(column, row)]
}
