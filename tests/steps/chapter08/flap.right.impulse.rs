// Gives the push that makes up the difference.
fn flap(&mut self) {
    self.speed += self.flap_speed - self.speed;
}
