//! A list of rows to choose from. This file needs only the platform, so any game can take it.

use platform::{Key, Rect, Tick, Vec2};

/// The first of `rows` that holds `point`. A row has its left and top edges, and not the others.
pub fn row_at(rows: &[Rect], point: Vec2) -> Option<usize> {
    rows.iter().position(|row| {
        (row.x..row.right()).contains(&point.x) && (row.y..row.bottom()).contains(&point.y)
    })
}

// ANCHOR: menu
/// Which row is selected. What the rows say and do is the game's business.
#[derive(Debug)]
pub struct Menu {
    selected: usize,
    is_new: bool,
    last_pointer: Option<Vec2>,
}

impl Menu {
    /// A menu that has just opened, with this row selected. The first row is 0.
    pub fn new(selected: usize) -> Menu {
        Menu {
            selected,
            is_new: true,
            last_pointer: None,
        }
    }

    /// The row to light up.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Takes one tick of input, and returns the row that it chooses, if any. `rows` has the box of
    /// each row: at least one, and the same on every tick.
    pub fn read(&mut self, tick: &Tick, rows: &[Rect]) -> Option<usize> {
        let has_moved = !self.is_new && tick.pointer() != self.last_pointer;
        (self.is_new, self.last_pointer) = (false, tick.pointer());
        if has_moved && let Some(row) = tick.pointer().and_then(|point| row_at(rows, point)) {
            self.selected = row;
        }
        if tick.went_down(Key::Down) {
            self.selected = (self.selected + 1) % rows.len();
        }
        if tick.went_down(Key::Up) {
            self.selected = (self.selected + rows.len() - 1) % rows.len();
        }
        if let Some(click) = tick.input().click {
            self.selected = row_at(rows, click)?;
            return Some(self.selected);
        }
        (tick.went_down(Key::Space) || tick.went_down(Key::Enter)).then_some(self.selected)
    }
}
// ANCHOR_END: menu
