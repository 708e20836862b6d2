// Sets each pipe's y, and leaves its x as it was.
fn set_gap(&mut self, gap: Gap) {
    self.position.y = gap.top;
    self.upper.position.y = -PIPE_SIZE.y;
    self.lower.position.y = gap.height;
}
