// Lands a thousandth of a pixel early.
fn is_finished(&self) -> bool {
    self.position.y + SIZE.y + 0.001 >= GROUND_TOP as f32
}
