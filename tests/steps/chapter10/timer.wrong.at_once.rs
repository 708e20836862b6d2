// Rings on the first tick.
fn tick(&mut self) -> bool {
    self.count += 1;
    (self.count - 1) % self.period == 0
}
