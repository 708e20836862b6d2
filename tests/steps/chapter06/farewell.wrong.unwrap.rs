// Insists that somebody is listening.
fn drop(&mut self) {
    self.farewell.send(()).unwrap();
}
