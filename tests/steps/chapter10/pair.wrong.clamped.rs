// Allows only the heights that the course has.

fn set_gap(&mut self, gap: Gap) {
    self.position.y = gap.top;
    self.upper.position = Vec2::new(0.0, -PIPE_SIZE.y);
    self.lower.position = Vec2::new(0.0, gap.height.clamp(140.0, 180.0));
}
