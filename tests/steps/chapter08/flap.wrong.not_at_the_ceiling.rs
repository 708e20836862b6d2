// Will not flap at the ceiling.
fn flap(&mut self) {
    if self.position.y > 0.0 {
        self.speed = self.flap_speed;
    }
}
