// Takes every frame to last one tick.

fn ticks_due(&mut self, _elapsed: Duration) -> u32 {
    self.saved += TICK;
    let ticks = (self.saved.as_nanos() / TICK.as_nanos()) as u32;
    self.saved -= TICK * ticks;
    ticks
}
