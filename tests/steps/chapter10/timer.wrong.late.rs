// Compares before it counts.
fn tick(&mut self) -> bool {
    if self.count == self.period {
        self.count = 0;
        return true;
    }
    self.count += 1;
    false
}
