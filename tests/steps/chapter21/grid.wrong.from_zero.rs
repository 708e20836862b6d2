// Takes the area to begin at cell (0, 0).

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
                self.lists[(row * self.area.columns().len() as i32 + column) as usize].push(number);
            }
        }
    }
}

pub fn at(&self, column: i32, row: i32) -> &[usize] {
    &self.lists[(row * self.area.columns().len() as i32 + column) as usize]
}
