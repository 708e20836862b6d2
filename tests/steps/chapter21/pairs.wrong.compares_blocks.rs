// Makes the right narrow tests, but looks at all pairs to choose them.

pub fn grid_pairs(
    _grid: &Grid,
    _area: Cells,
    blocks: &[Cells],
    test: &mut impl FnMut(usize, usize),
) {
    all_pairs(blocks.len(), &mut |a, b| {
        let (one, other) = (blocks[a], blocks[b]);
        let across = one.left <= other.right && other.left <= one.right;
        if across && one.top <= other.bottom && other.top <= one.bottom {
            test(a, b);
        }
    });
}
