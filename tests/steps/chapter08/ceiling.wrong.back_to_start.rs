// Also puts the bird back in its first column.
fn stop_at_ceiling(&mut self) {
    if self.position.y < 0.0 {
        self.position = Vec2::new(BIRD_START.x, 0.0);
        self.speed = 0.0;
    }
}
