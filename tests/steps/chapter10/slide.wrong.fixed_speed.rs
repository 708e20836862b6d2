// Ignores the pair's own speed.
fn update(&mut self) {
    self.position.x -= GROUND_SPEED;
}
