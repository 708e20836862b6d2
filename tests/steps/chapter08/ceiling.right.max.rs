// `max` in place of an `if`.
fn stop_at_ceiling(&mut self) {
    let top = self.position.y.max(0.0);
    if top != self.position.y {
        self.speed = 0.0;
    }
    self.position.y = top;
}
