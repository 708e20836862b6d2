// Ignores the bird's own gravity.
fn fall(&mut self) {
    self.speed += 0.25;
    self.position.y += self.speed;
}
