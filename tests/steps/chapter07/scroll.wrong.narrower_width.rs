// Wraps at the screen's width if the image is wider.
fn update(&mut self) {
    self.offset = wrap(self.offset + self.speed, self.width().min(360.0));
}
