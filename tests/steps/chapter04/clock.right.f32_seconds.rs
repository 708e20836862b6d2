// Compares in f32 seconds, which are good to a few nanoseconds.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    self.saved += elapsed;
    let mut ticks = 0;
    while self.saved.as_secs_f32() >= TICK.as_secs_f32() {
        self.saved = self.saved.saturating_sub(TICK);
        ticks += 1;
    }
    ticks
}
