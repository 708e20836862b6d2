// Lets the bird a thousandth of a pixel through.
fn stop_at_ceiling(&mut self) {
    if self.position.y < -0.001 {
        self.position.y = 0.0;
        self.speed = 0.0;
    }
}
