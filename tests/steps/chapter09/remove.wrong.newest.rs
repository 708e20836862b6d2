// Searches from the wrong end.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    let index = self.children.iter().rposition(wanted)?;
    Some(self.children.remove(index))
}
