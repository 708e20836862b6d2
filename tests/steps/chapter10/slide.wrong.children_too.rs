// Moves the pipes as well as their parent.
fn update(&mut self) {
    self.position.x -= self.speed;
    self.upper.position.x -= self.speed;
    self.lower.position.x -= self.speed;
}
