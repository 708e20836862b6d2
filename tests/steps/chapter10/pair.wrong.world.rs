// Gives the pipes their places on the screen.
fn set_gap(&mut self, gap: Gap) {
    self.position.y = gap.top;
    self.upper.position.y = gap.top - PIPE_SIZE.y;
    self.lower.position.y = gap.top + gap.height;
}
