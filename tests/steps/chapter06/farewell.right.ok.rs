// Another way to ignore an error.
fn drop(&mut self) {
    self.farewell.send(()).ok();
}
