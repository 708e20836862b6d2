// Uses gravity as a speed.
fn fall(&mut self) {
    self.position.y += self.gravity;
}
