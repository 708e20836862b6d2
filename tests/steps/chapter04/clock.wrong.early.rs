// Pays for a tick when it has nearly enough.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    self.saved += elapsed;
    let mut ticks = 0;
    while self.saved + Duration::from_nanos(500) >= TICK {
        self.saved = self.saved.saturating_sub(TICK);
        ticks += 1;
    }
    ticks
}
