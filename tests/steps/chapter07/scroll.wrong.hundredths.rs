// Rounds to two decimals.
fn update(&mut self) {
    let moved = ((self.offset + self.speed) * 100.0).round() / 100.0;
    self.offset = wrap(moved, self.width());
}
