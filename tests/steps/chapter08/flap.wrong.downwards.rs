// Negates a speed that is negative already.
fn flap(&mut self) {
    self.speed = -self.flap_speed;
}
