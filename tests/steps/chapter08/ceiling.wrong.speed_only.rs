// Stops the bird where it is, above the screen.
fn stop_at_ceiling(&mut self) {
    if self.position.y < 0.0 {
        self.speed = 0.0;
    }
}
