// Waits for the feather to be exactly on the ground.
fn is_finished(&self) -> bool {
    self.position.y + SIZE.y == GROUND_TOP as f32
}
