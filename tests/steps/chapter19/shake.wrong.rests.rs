// Stops turning while it is still.

pub fn advance(&mut self) {
    if self.strength == 0.0 {
        return;
    }
    self.strength = (self.strength - FADE).max(0.0);
    self.turn = (self.turn + 1) % DIRECTIONS.len();
}
