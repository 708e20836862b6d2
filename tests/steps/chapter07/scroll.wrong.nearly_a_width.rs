// Takes nearly a width for a whole one.
fn update(&mut self) {
    self.offset = wrap(self.offset + self.speed, self.width());
    if self.offset > self.width() - 0.001 {
        self.offset = 0.0;
    }
}
