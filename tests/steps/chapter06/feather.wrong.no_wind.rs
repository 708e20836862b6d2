// Moves on one axis only.
fn update(&mut self) {
    self.position.y += self.velocity.y;
}
