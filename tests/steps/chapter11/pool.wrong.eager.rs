// Makes a new object on every call, and throws it away if there is a spare.

// ANCHOR: mistake
fn take(&mut self, make: impl FnOnce() -> T) -> T {
    self.spare.pop().unwrap_or(make())
}
// ANCHOR_END: mistake
