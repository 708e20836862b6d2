// Counts in a circle.
fn tick(&mut self) -> bool {
    self.count = (self.count + 1) % self.period;
    self.count == 0
}
