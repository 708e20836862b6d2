// Wraps at the width of the screen.
fn update(&mut self) {
    self.offset = wrap(self.offset + self.speed, platform::WIDTH as f32);
}
