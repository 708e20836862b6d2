// Tests the top edge, so the feather sinks in first.
fn is_finished(&self) -> bool {
    self.position.y >= GROUND_TOP as f32
}
