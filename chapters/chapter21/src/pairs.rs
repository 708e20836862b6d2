//! Two ways to choose the pairs that get a narrow test.

use crate::{Cells, Grid};

// ANCHOR: all_pairs
/// Calls `test` once for every two of `count` things, with their numbers.
pub fn all_pairs(count: usize, test: &mut impl FnMut(usize, usize)) {
    for a in 0..count {
        for b in a + 1..count {
            test(a, b);
        }
    }
}
// ANCHOR_END: all_pairs

// ANCHOR: grid_pairs
/// Calls `test` once for every two boxes that share a cell, with their numbers.
/// `grid` has the cells of `area`, and `blocks[n]` is the block of its box `n`.
pub fn grid_pairs(grid: &Grid, area: Cells, blocks: &[Cells], test: &mut impl FnMut(usize, usize)) {
    for row in area.rows() {
        for column in area.columns() {
            let here = grid.at(column, row);
            all_pairs(here.len(), &mut |first, second| {
                let (a, b) = (here[first], here[second]);
                let left = blocks[a].left.max(blocks[b].left);
                let top = blocks[a].top.max(blocks[b].top);
                // Of all the cells that the two share, only the top left one tests them.
                if (column, row) == (left, top) {
                    test(a, b);
                }
            });
        }
    }
}
// ANCHOR_END: grid_pairs
