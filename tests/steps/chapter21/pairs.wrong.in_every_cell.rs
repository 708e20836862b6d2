// Tests a pair in each cell that it shares.

pub fn grid_pairs(
    grid: &Grid,
    area: Cells,
    _blocks: &[Cells],
    test: &mut impl FnMut(usize, usize),
) {
    // ANCHOR: mistake
    for row in area.rows() {
        for column in area.columns() {
            let here = grid.at(column, row);
            all_pairs(here.len(), &mut |first, second| {
                test(here[first], here[second])
            });
        }
    }
    // ANCHOR_END: mistake
}
