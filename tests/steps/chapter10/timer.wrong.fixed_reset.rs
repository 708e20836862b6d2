// Takes 60 off the count, whatever the period.

fn tick(&mut self) -> bool {
    self.count += 1;
    let rings = self.count >= self.period;
    if rings {
        self.count = self.count.saturating_sub(60);
    }
    rings
}
