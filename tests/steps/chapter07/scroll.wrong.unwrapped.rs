// Lets the offset grow for ever.
fn update(&mut self) {
    self.offset += self.speed;
}
