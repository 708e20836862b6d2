// Wraps before it moves.
fn update(&mut self) {
    self.offset = wrap(self.offset, self.width()) + self.speed;
}
