// Takes a slow drift for none.
fn update(&mut self) {
    if self.velocity.length() > 0.001 {
        self.position += self.velocity;
    }
}
