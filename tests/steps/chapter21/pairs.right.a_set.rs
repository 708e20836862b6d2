// Remembers the pairs that it has tested.

pub fn grid_pairs(
    grid: &Grid,
    area: Cells,
    _blocks: &[Cells],
    test: &mut impl FnMut(usize, usize),
) {
    let mut seen = std::collections::HashSet::new();
    for row in area.rows() {
        for column in area.columns() {
            let here = grid.at(column, row);
            for (place, &a) in here.iter().enumerate() {
                for &b in &here[place + 1..] {
                    if seen.insert((a.min(b), a.max(b))) {
                        test(b, a);
                    }
                }
            }
        }
    }
}
