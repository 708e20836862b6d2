// Moves away from the screen.
fn update(&mut self) {
    self.position.x += self.speed;
}
