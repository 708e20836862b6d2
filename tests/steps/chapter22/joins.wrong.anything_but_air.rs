// Joins a branch to ground, and ground to a berry.

pub fn joins(map: &Map, column: i32, row: i32) -> usize {
    let letter = map.at(column, row);
    let side = |number: usize, column: i32, row: i32| {
        let goes_on = column < 0 || column >= map.columns() || row >= map.rows();
        let same = map.at(column, row) != crate::AIR;
        if goes_on || same { number } else { 0 }
    };
    side(ABOVE, column, row - 1)
        + side(RIGHT, column + 1, row)
        + side(BELOW, column, row + 1)
        + side(LEFT, column - 1, row)
}
