// Divides, in fractional seconds.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    let total = self.saved + elapsed;
    let ticks = (total.as_secs_f64() / TICK.as_secs_f64()) as u32;
    self.saved = total - TICK * ticks;
    ticks
}
