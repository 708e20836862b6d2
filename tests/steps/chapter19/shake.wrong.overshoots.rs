// Stops fading only once it is at or under 0.

pub fn advance(&mut self) {
    if self.strength > 0.0 {
        self.strength -= FADE;
    }
    self.turn = (self.turn + 1) % DIRECTIONS.len();
}
