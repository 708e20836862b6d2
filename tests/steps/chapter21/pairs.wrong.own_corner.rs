// Tests a pair at the top left cell of either box. In a cross, they share neither.

pub fn grid_pairs(grid: &Grid, area: Cells, blocks: &[Cells], test: &mut impl FnMut(usize, usize)) {
    for row in area.rows() {
        for column in area.columns() {
            let here = grid.at(column, row);
            for (place, &a) in here.iter().enumerate() {
                for &b in &here[place + 1..] {
                    let starts_here = |n: usize| (blocks[n].left, blocks[n].top) == (column, row);
                    if starts_here(a) || starts_here(b) {
                        test(a, b);
                    }
                }
            }
        }
    }
}
