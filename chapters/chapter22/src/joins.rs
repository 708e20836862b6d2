//! A tile's picture depends on its neighbours.

use crate::Map;

// ANCHOR: sides
/// The tile joins the one above it.
pub const ABOVE: usize = 1;
/// It joins the one to its right.
pub const RIGHT: usize = 2;
/// It joins the one below it.
pub const BELOW: usize = 4;
/// It joins the one to its left.
pub const LEFT: usize = 8;
// ANCHOR_END: sides

// ANCHOR: joins
/// The sum of the sides on which a tile of the map meets one of the same letter.
/// It also joins whatever is past the map's left, right and bottom edges.
pub fn joins(map: &Map, column: i32, row: i32) -> usize {
    let letter = map.at(column, row);
    let side = |number: usize, column: i32, row: i32| {
        let goes_on = column < 0 || column >= map.columns() || row >= map.rows();
        let same = map.at(column, row) == letter;
        if goes_on || same { number } else { 0 }
    };
    side(ABOVE, column, row - 1)
        + side(RIGHT, column + 1, row)
        + side(BELOW, column, row + 1)
        + side(LEFT, column - 1, row)
}
// ANCHOR_END: joins
