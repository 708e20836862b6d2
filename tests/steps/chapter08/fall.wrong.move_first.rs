// Moves with the last tick's speed.
fn fall(&mut self) {
    self.position.y += self.speed;
    self.speed += self.gravity;
}
