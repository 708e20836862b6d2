// Chooses one column, but tests in each of its rows.

pub fn grid_pairs(grid: &Grid, area: Cells, blocks: &[Cells], test: &mut impl FnMut(usize, usize)) {
    for row in area.rows() {
        for column in area.columns() {
            let here = grid.at(column, row);
            for (place, &a) in here.iter().enumerate() {
                for &b in &here[place + 1..] {
                    if column == blocks[a].left.max(blocks[b].left) {
                        test(a, b);
                    }
                }
            }
        }
    }
}
