// Takes a small speed for none.
fn fall(&mut self) {
    self.speed += self.gravity;
    if self.speed.abs() < 0.001 {
        self.speed = 0.0;
    }
    self.position.y += self.speed;
}
