//! What a grid's cells should list, and which pairs should come of that, found by trying them all.

use chapter21::Cells;
use checks::{Dice, Show, phrase};
use platform::Rect;

use super::blocks::{covers, each_cell};

pub fn sorted(numbers: &[usize]) -> Vec<usize> {
    let mut numbers = numbers.to_vec();
    numbers.sort();
    numbers
}

/// Each cell that has something in it, with its boxes.
pub fn listing(area: Cells, at: &dyn Fn((i32, i32)) -> Vec<usize>) -> String {
    let mut parts = Vec::new();
    for (column, row) in each_cell(area) {
        let numbers = at((column, row));
        if !numbers.is_empty() {
            parts.push(format!("({column},{row}) {}", numbers.show()));
        }
    }
    match parts.is_empty() {
        true => "all empty".to_string(),
        false => parts.join("; "),
    }
}

pub fn boxes_in(blocks: &[Cells], cell: (i32, i32)) -> Vec<usize> {
    let numbers = 0..blocks.len();
    numbers.filter(|&n| covers(blocks[n], cell)).collect()
}

pub fn worked_out(area: Cells, blocks: &[Cells]) -> String {
    listing(area, &|cell| boxes_in(blocks, cell))
}

/// Every two numbers under `count` that `keep` accepts, in order.
pub fn among_all(count: usize, keep: &dyn Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let later = |a| (a + 1..count).map(move |b| (a, b));
    (0..count)
        .flat_map(later)
        .filter(|&(a, b)| keep(a, b))
        .collect()
}

/// The pairs, with neither their order nor the order within one left to matter.
pub fn named(pairs: &[(usize, usize)]) -> Vec<String> {
    let mut pairs = Vec::from_iter(pairs.iter().map(|&(a, b)| (a.min(b), a.max(b))));
    pairs.sort();
    pairs
        .iter()
        .map(|(a, b)| phrase("{a} with {b}", &[&a, &b]))
        .collect()
}

pub fn touch(a: Rect, b: Rect) -> bool {
    a.x.max(b.x) <= a.right().min(b.right()) && a.y.max(b.y) <= a.bottom().min(b.bottom())
}

/// Mostly small boxes, on whole pixels so that many edges meet each other or a border.
pub fn crowd(count: usize, reach: i32) -> Vec<Rect> {
    let mut dice = Dice::new(21);
    let one = |number| dice.rect(-reach, reach, if number % 50 == 0 { 60 } else { 6 });
    (0..count).map(one).collect()
}
