// Goes by box and not by cell, and tests in the last cell that two share.

pub fn grid_pairs(
    grid: &Grid,
    _area: Cells,
    blocks: &[Cells],
    test: &mut impl FnMut(usize, usize),
) {
    for (a, block) in blocks.iter().enumerate().rev() {
        for column in block.columns() {
            for row in block.rows() {
                for &b in grid.at(column, row).iter().filter(|&&b| b < a) {
                    let right = block.right.min(blocks[b].right);
                    if column == right && row == block.bottom.min(blocks[b].bottom) {
                        test(a, b);
                    }
                }
            }
        }
    }
}
