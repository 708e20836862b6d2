// A plain loop.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    for index in 0..self.children.len() {
        if wanted(&self.children[index]) {
            return Some(self.children.remove(index));
        }
    }
    None
}
