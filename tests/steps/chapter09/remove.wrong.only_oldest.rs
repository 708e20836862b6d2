// Looks at one child only.
fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
    wanted(self.children.first()?).then(|| self.children.remove(0))
}
