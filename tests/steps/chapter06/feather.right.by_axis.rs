// One axis at a time, and the feather's box.
fn update(&mut self) {
    self.position.x += self.velocity.x;
    self.position.y += self.velocity.y;
}

fn is_finished(&self) -> bool {
    GROUND_TOP as f32 - Rect::at(self.position, SIZE).bottom() <= 0.0
}
