// Skips a pair only if it was the last one tested.

pub fn grid_pairs(
    grid: &Grid,
    area: Cells,
    _blocks: &[Cells],
    test: &mut impl FnMut(usize, usize),
) {
    let mut last = None;
    for row in area.rows() {
        for column in area.columns() {
            let here = grid.at(column, row);
            for (place, &a) in here.iter().enumerate() {
                for &b in &here[place + 1..] {
                    if last != Some((a, b)) {
                        test(a, b);
                    }
                    last = Some((a, b));
                }
            }
        }
    }
}
