// Puts the bird back, and leaves it its upward speed.
fn stop_at_ceiling(&mut self) {
    self.position.y = self.position.y.max(0.0);
}
