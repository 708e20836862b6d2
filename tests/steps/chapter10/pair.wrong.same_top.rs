// Takes a gap with the same top to be the same gap.

fn set_gap(&mut self, gap: Gap) {
    if self.position.y == gap.top && self.upper.position == Vec2::new(0.0, -PIPE_SIZE.y) {
        return;
    }
    self.position.y = gap.top;
    self.upper.position = Vec2::new(0.0, -PIPE_SIZE.y);
    self.lower.position = Vec2::new(0.0, gap.height);
}
