// Turns round on every tick of an overlap, and never gets out of it.

// ANCHOR: mistake
pub fn rebound(&mut self, solid: Rect) -> bool {
    let overlapping = push_out(self.rect, solid).is_some();
    if overlapping {
        self.velocity.y = -self.velocity.y;
    }
    overlapping
}
// ANCHOR_END: mistake
