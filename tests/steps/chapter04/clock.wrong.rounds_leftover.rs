// Rounds what it saves to microseconds.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    let total = self.saved + elapsed;
    let ticks = (total.as_nanos() / TICK.as_nanos()) as u32;
    self.saved = Duration::from_micros((total - TICK * ticks).as_micros() as u64);
    ticks
}
