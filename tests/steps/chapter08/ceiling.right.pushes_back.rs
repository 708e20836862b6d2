// Finds the row of its top, and pushes it back by the overshoot.
fn stop_at_ceiling(&mut self) {
    if self.position.to_pixel().1 < 0 {
        self.position -= Vec2::new(0.0, self.rect().y);
        self.speed *= 0.0;
    }
}
