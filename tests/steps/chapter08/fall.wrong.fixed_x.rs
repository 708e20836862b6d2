// Puts the bird back in its first column.
fn fall(&mut self) {
    self.speed += self.gravity;
    self.position = Vec2::new(BIRD_START.x, self.position.y + self.speed);
}
