// Stops before the last row.

pub fn grid_pairs(grid: &Grid, area: Cells, blocks: &[Cells], test: &mut impl FnMut(usize, usize)) {
    for row in area.top..area.bottom {
        for column in area.columns() {
            let here = grid.at(column, row);
            for (place, &a) in here.iter().enumerate() {
                for &b in &here[place + 1..] {
                    let left = blocks[a].left.max(blocks[b].left);
                    let top = blocks[a].top.max(blocks[b].top);
                    if (column, row) == (left, top) {
                        test(a, b);
                    }
                }
            }
        }
    }
}
