// Moves the bird, and leaves it falling.
fn flap(&mut self) {
    self.position.y += self.flap_speed;
}
