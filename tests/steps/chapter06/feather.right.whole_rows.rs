// Finds the row of the bottom edge. Rounding down loses nothing against a whole number.
fn is_finished(&self) -> bool {
    (self.position + SIZE).to_pixel().1 >= GROUND_TOP
}
