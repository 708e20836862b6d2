// Hands over the object that has waited longest.

fn take(&mut self, make: impl FnOnce() -> T) -> T {
    if self.spare.is_empty() {
        return make();
    }
    self.spare.remove(0)
}
