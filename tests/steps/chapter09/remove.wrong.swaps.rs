// Fills the hole with the last child.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    let index = self.children.iter().position(wanted)?;
    Some(self.children.swap_remove(index))
}
