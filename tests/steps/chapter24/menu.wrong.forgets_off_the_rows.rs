// Remembers the pointer only while it is on a row.

pub fn read(&mut self, tick: &Tick, rows: &[Rect]) -> Option<usize> {
    let has_moved = !self.is_new && tick.pointer() != self.last_pointer;
    self.is_new = false;
    if tick.pointer().is_some_and(|it| row_at(rows, it).is_some()) {
        self.last_pointer = tick.pointer();
    }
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
