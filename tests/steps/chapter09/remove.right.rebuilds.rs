// Builds a new list on every call.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    let (mut found, mut kept) = (None, Vec::new());
    for child in self.children.drain(..) {
        if found.is_none() && wanted(&child) {
            found = Some(child);
        } else {
            kept.push(child);
        }
    }
    self.children = kept;
    found
}
