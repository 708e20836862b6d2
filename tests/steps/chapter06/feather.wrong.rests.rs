// Stops moving on the ground.
fn update(&mut self) {
    if !self.is_finished() {
        self.position += self.velocity;
    }
}
