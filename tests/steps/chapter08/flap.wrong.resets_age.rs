// Also starts the wing beat again.
fn flap(&mut self) {
    self.speed = self.flap_speed;
    self.age = 0;
}
