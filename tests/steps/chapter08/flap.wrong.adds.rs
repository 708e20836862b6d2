// Gives the bird a push.
fn flap(&mut self) {
    self.speed += self.flap_speed;
}
