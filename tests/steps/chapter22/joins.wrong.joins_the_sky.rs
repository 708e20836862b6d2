// Joins the top row to what is above the map.

pub fn joins(map: &Map, column: i32, row: i32) -> usize {
    let letter = map.at(column, row);
    let side = |number: usize, column: i32, row: i32| {
        let goes_on = !map.has(column, row);
        let same = map.at(column, row) == letter;
        if goes_on || same { number } else { 0 }
    };
    side(ABOVE, column, row - 1)
        + side(RIGHT, column + 1, row)
        + side(BELOW, column, row + 1)
        + side(LEFT, column - 1, row)
}
