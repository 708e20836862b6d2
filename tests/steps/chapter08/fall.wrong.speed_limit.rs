// Limits the speed.
fn fall(&mut self) {
    self.speed = (self.speed + self.gravity).min(50.0);
    self.position.y += self.speed;
}
