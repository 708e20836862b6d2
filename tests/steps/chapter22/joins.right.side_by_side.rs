// Asks about each side in turn, and sets its bit.

pub fn joins(map: &Map, column: i32, row: i32) -> usize {
    let same = |across, down| map.at(column + across, row + down) == map.at(column, row);
    let mut sides = 0;
    if row > 0 && same(0, -1) {
        sides |= ABOVE;
    }
    if column == map.columns() - 1 || same(1, 0) {
        sides |= RIGHT;
    }
    if row == map.rows() - 1 || same(0, 1) {
        sides |= BELOW;
    }
    if column == 0 || same(-1, 0) {
        sides |= LEFT;
    }
    sides
}
