// Stops the bird, then pushes it.
fn flap(&mut self) {
    self.speed = 0.0;
    self.speed += self.flap_speed;
}
