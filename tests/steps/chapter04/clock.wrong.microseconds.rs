// Counts in whole microseconds.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    let total = (self.saved + elapsed).as_micros();
    self.saved = Duration::from_micros((total % TICK.as_micros()) as u64);
    (total / TICK.as_micros()) as u32
}
