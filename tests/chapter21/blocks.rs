//! Blocks of cells: how they are made and written, and which cells they cover.

use chapter21::Cells;
use checks::{Dice, phrase};
use platform::Rect;

/// The block from one cell to another, each as (column, row).
pub const fn block(from: (i32, i32), to: (i32, i32)) -> Cells {
    Cells {
        left: from.0,
        top: from.1,
        right: to.0,
        bottom: to.1,
    }
}

pub const fn cell(column: i32, row: i32) -> Cells {
    block((column, row), (column, row))
}

pub fn show(cells: Cells) -> String {
    let first = format!("({},{})", cells.left, cells.top);
    match cells == cell(cells.left, cells.top) {
        true => first,
        false => phrase(
            "{first} to ({right},{bottom})",
            &[&first, &cells.right, &cells.bottom],
        ),
    }
}

pub fn show_all(blocks: &[Cells]) -> Vec<String> {
    blocks.iter().map(|&cells| show(cells)).collect()
}

/// Each cell of a block, row after row.
pub fn each_cell(cells: Cells) -> Vec<(i32, i32)> {
    let row = |row| (cells.left..=cells.right).map(move |column| (column, row));
    (cells.top..=cells.bottom).flat_map(row).collect()
}

pub fn covers(cells: Cells, (column, row): (i32, i32)) -> bool {
    cells.left <= column && column <= cells.right && cells.top <= row && row <= cells.bottom
}

pub fn share_a_cell(a: Cells, b: Cells) -> bool {
    a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}

/// A small area that may lie on any side of the origin.
pub fn random_area(dice: &mut Dice) -> Cells {
    let (left, top) = (dice.int(-6, 3), dice.int(-6, 3));
    block((left, top), (left + dice.int(0, 4), top + dice.int(0, 4)))
}

/// `count` blocks within `area`, of up to `longest` cells a side.
pub fn random_blocks(dice: &mut Dice, area: Cells, count: i32, longest: i32) -> Vec<Cells> {
    let one = |_| {
        let left = dice.int(area.left, area.right);
        let top = dice.int(area.top, area.bottom);
        let right = (left + dice.int(0, longest - 1)).min(area.right);
        let bottom = (top + dice.int(0, longest - 1)).min(area.bottom);
        block((left, top), (right, bottom))
    };
    (0..count).map(one).collect()
}

/// The cells of a box, found by walking from the origin a cell at a time.
pub fn walked_cells(rect: Rect, size: f32) -> Cells {
    let walk = |pixels: f32| {
        let border = |cell: i32| f64::from(cell) * f64::from(size);
        let mut cell = 0;
        while border(cell) > f64::from(pixels) {
            cell -= 1;
        }
        while border(cell + 1) <= f64::from(pixels) {
            cell += 1;
        }
        cell
    };
    block(
        (walk(rect.x), walk(rect.y)),
        (walk(rect.right()), walk(rect.bottom())),
    )
}
