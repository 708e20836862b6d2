// Begins at column 0, and so misses the negative ones.

pub fn grid_pairs(grid: &Grid, area: Cells, blocks: &[Cells], test: &mut impl FnMut(usize, usize)) {
    for row in area.rows() {
        for column in area.left.max(0)..=area.right {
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
