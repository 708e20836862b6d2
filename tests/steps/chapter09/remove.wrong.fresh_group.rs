// Starts a fresh group when the last child leaves, and so loses its position.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    let index = self.children.iter().position(wanted)?;
    let child = self.children.remove(index);
    if self.children.is_empty() {
        *self = Group::empty();
    }
    Some(child)
}
