// Throws away the time that makes no whole tick.

// ANCHOR: mistake
fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    self.saved += elapsed;
    let ticks = self.saved.as_nanos() / TICK.as_nanos();
    if ticks > 0 {
        self.saved = Duration::ZERO;
    }
    ticks as u32
}
// ANCHOR_END: mistake
