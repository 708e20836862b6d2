// Wraps the speed too, which changes the sum by whole widths only.
fn update(&mut self) {
    let width = self.width();
    self.offset = wrap(wrap(self.speed, width) + self.offset, width);
}
