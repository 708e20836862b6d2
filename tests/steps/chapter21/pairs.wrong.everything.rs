// Finds every hit, by testing everything.

pub fn grid_pairs(
    _grid: &Grid,
    _area: Cells,
    blocks: &[Cells],
    test: &mut impl FnMut(usize, usize),
) {
    all_pairs(blocks.len(), test);
}
