// Never starts again.
fn tick(&mut self) -> bool {
    self.count += 1;
    self.count >= self.period
}
