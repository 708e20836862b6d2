// Sends on a copy of the sender, and takes the default for an error.
fn drop(&mut self) {
    self.farewell.clone().send(()).unwrap_or_default();
}
