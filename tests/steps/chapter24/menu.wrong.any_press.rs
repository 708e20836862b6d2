// Takes any press for a choice, and a click is a press wherever it is.

pub fn read(&mut self, tick: &Tick, rows: &[Rect]) -> Option<usize> {
    let has_moved = !self.is_new && tick.pointer() != self.last_pointer;
    (self.is_new, self.last_pointer) = (false, tick.pointer());
    let point = tick.input().click.or(tick.pointer().filter(|_| has_moved));
    if let Some(row) = point.and_then(|point| row_at(rows, point)) {
        self.selected = row;
    }
    let steps =
        usize::from(tick.went_down(Key::Down)) + rows.len() - usize::from(tick.went_down(Key::Up));
    self.selected = (self.selected + steps) % rows.len();
    (tick.input().pressed || tick.went_down(Key::Enter)).then_some(self.selected)
}
