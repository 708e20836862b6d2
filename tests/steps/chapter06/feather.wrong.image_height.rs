// Measures the picture, and not the feather's box.
fn is_finished(&self) -> bool {
    self.position.y + self.image.height() as f32 >= GROUND_TOP as f32
}
