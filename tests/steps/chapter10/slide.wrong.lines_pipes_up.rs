// Also puts the pipes back in line with the pair.

fn update(&mut self) {
    self.position.x -= self.speed;
    self.upper.position.x = 0.0;
    self.lower.position.x = 0.0;
}
