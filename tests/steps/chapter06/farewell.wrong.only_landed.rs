// Says nothing when it is dropped in the air.
fn drop(&mut self) {
    if self.is_finished() {
        let _ = self.farewell.send(());
    }
}
