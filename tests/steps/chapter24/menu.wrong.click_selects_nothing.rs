// Chooses the row of a click, but leaves the selection.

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
        return row_at(rows, click);
    }
    (tick.went_down(Key::Space) || tick.went_down(Key::Enter)).then_some(self.selected)
}
