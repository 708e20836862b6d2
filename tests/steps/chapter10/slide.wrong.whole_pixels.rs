// Keeps the pair on whole pixels.

fn update(&mut self) {
    self.position.x = (self.position.x - self.speed).round();
}
