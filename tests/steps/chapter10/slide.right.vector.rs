// Adds a velocity.
fn update(&mut self) {
    self.position += Vec2::new(-self.speed, 0.0);
}
