// Sends the pair back to the right edge.
fn set_gap(&mut self, gap: Gap) {
    self.position = Vec2::new(WIDTH as f32, gap.top);
    self.upper.position.y = -PIPE_SIZE.y;
    self.lower.position.y = gap.height;
}
