// Says nothing if it was at rest.
fn drop(&mut self) {
    if self.velocity != Vec2::ZERO {
        let _ = self.farewell.send(());
    }
}
