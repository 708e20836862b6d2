// Sums in f64, and moves the whole position.
fn fall(&mut self) {
    let speed = f64::from(self.speed) + f64::from(self.gravity);
    self.speed = speed as f32;
    self.position += Vec2::new(0.0, 1.0) * self.speed;
}
