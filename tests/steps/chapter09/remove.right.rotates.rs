// Turns the child round to the end, and pops it.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    let (index, _) = self
        .children
        .iter()
        .enumerate()
        .find(|(_, child)| wanted(child))?;
    self.children[index..].rotate_left(1);
    self.children.pop()
}
