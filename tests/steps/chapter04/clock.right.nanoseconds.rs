// Divides whole nanoseconds, and saves the remainder.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    let total = self.saved.as_nanos() + elapsed.as_nanos();
    self.saved = Duration::from_nanos((total % TICK.as_nanos()) as u64);
    (total / TICK.as_nanos()) as u32
}
