// Lands only on the way down.
fn is_finished(&self) -> bool {
    self.velocity.y >= 0.0 && self.position.y + SIZE.y >= GROUND_TOP as f32
}
