// Fades past 0, and so grows again the other way.

// ANCHOR: mistake
pub fn advance(&mut self) {
    self.strength -= FADE;
    self.turn = (self.turn + 1) % DIRECTIONS.len();
}
// ANCHOR_END: mistake
