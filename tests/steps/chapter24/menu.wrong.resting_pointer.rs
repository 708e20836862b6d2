// Selects the row under the pointer on every tick, so the keys cannot leave it.

pub fn read(&mut self, tick: &Tick, rows: &[Rect]) -> Option<usize> {
    // ANCHOR: mistake
    if let Some(row) = tick.pointer().and_then(|point| row_at(rows, point)) {
        self.selected = row;
    }
    // ANCHOR_END: mistake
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
