// Does half of the ceiling's job.
fn fall(&mut self) {
    self.speed += self.gravity;
    self.position.y = (self.position.y + self.speed).max(0.0);
}
