// Also puts the usual gravity back.
fn flap(&mut self) {
    self.speed = self.flap_speed;
    self.gravity = 0.25;
}
