// Puts the gap on whole pixels.

fn set_gap(&mut self, gap: Gap) {
    self.position.y = gap.top.round();
    self.upper.position = Vec2::new(0.0, -PIPE_SIZE.y);
    self.lower.position = Vec2::new(0.0, gap.height.round());
}
