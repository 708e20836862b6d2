// Works on the screen, then takes the parent's place away.
fn set_gap(&mut self, gap: Gap) {
    self.position = Vec2::new(self.position.x, gap.top);
    self.lower.position = Vec2::new(0.0, (gap.top + gap.height) - self.position.y);
    self.upper.position = Vec2::new(0.0, (gap.top - PIPE_SIZE.y) - self.position.y);
}
