// Moves, then wraps.
fn update(&mut self) {
    self.offset += self.speed;
    self.offset = wrap(self.offset, self.image.size().x);
}
