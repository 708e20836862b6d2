// Stops a bird that only touches the ceiling.
fn stop_at_ceiling(&mut self) {
    if self.position.y <= 0.0 {
        self.position.y = 0.0;
        self.speed = 0.0;
    }
}
