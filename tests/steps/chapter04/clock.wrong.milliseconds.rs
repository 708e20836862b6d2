// Counts in whole milliseconds, which makes a tick 16 ms long.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    self.saved += elapsed;
    let (saved, tick) = (self.saved.as_millis(), TICK.as_millis());
    self.saved = Duration::from_millis((saved % tick) as u64);
    (saved / tick) as u32
}
