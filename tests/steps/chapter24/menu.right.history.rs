// Keeps the last tick's pointer in a list, counts with signs, and asks about the press.

pub struct Menu {
    row: i32,
    seen: Vec<Option<Vec2>>,
}

pub fn new(selected: usize) -> Menu {
    Menu {
        row: selected as i32,
        seen: Vec::new(),
    }
}

pub fn selected(&self) -> usize {
    self.row as usize
}

pub fn read(&mut self, tick: &Tick, rows: &[Rect]) -> Option<usize> {
    let input = tick.input();
    let has_moved = self.seen.pop().is_some_and(|last| last != tick.pointer());
    self.seen.push(tick.pointer());
    let under = tick.pointer().and_then(|point| row_at(rows, point));
    let steps = i32::from(tick.went_down(Key::Down)) - i32::from(tick.went_down(Key::Up));
    self.row = match under {
        Some(row) if steps == 0 && (has_moved || input.click.is_some()) => row as i32,
        _ => (self.row + steps).rem_euclid(rows.len() as i32),
    };
    match input.click {
        Some(_) => under,
        None if input.pressed || tick.went_down(Key::Enter) => Some(self.selected()),
        None => None,
    }
}
