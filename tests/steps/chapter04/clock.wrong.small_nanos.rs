// Keeps nanoseconds in a u32, which holds 4.3 seconds.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    let total = (self.saved + elapsed).as_nanos() as u32;
    self.saved = Duration::from_nanos((total % TICK.subsec_nanos()).into());
    total / TICK.subsec_nanos()
}
