//! The world cut into square cells, and the cells that a box covers.

use std::ops::Range;

use platform::Rect;

// ANCHOR: cells
/// A block of cells. All four of its sides are part of it, so a single cell has
/// `left == right` and `top == bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cells {
    /// Its first column.
    pub left: i32,
    /// Its first row.
    pub top: i32,
    /// Its last column.
    pub right: i32,
    /// Its last row.
    pub bottom: i32,
}
// ANCHOR_END: cells

// ANCHOR: cells_of
/// The cells that hold some point of `rect`, edges included. Each cell is
/// `cell_size` pixels a side, and cell (0, 0) begins at the origin.
pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| (pixels / cell_size).floor() as i32;
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.right()),
        bottom: cell(rect.bottom()),
    }
}
// ANCHOR_END: cells_of

impl Cells {
    // ANCHOR: helpers
    /// Its columns, from the left.
    pub fn columns(self) -> Range<i32> {
        self.left..self.right + 1
    }

    /// Its rows, from the top.
    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom + 1
    }

    /// How many cells it has.
    pub fn count(self) -> usize {
        self.columns().len() * self.rows().len()
    }

    /// Where one of its cells comes, if they are counted from 0, row after row.
    pub fn index_of(self, column: i32, row: i32) -> usize {
        let width = self.right - self.left + 1;
        ((row - self.top) * width + (column - self.left)) as usize
    }
    // ANCHOR_END: helpers

    /// The same block, with any side that is outside `area` moved to its edge.
    pub fn kept_in(self, area: Cells) -> Cells {
        let column = |column: i32| column.max(area.left).min(area.right);
        let row = |row: i32| row.max(area.top).min(area.bottom);
        Cells {
            left: column(self.left),
            top: row(self.top),
            right: column(self.right),
            bottom: row(self.bottom),
        }
    }
}
