// Also starts the wing beat again.
fn stop_at_ceiling(&mut self) {
    if self.position.y < 0.0 {
        self.position.y = 0.0;
        self.speed = 0.0;
        self.age = 0;
    }
}
