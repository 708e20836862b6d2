// Clears the press and leaves its click behind.

// ANCHOR: mistake
fn take(&mut self) -> Input {
    let input = self.waiting;
    self.waiting.pressed = false;
    input
}
// ANCHOR_END: mistake
