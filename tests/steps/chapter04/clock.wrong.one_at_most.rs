// Has `if` for `while`, so a slow display slows the game.

fn ticks_due(&mut self, elapsed: Duration) -> u32 {
    self.saved += elapsed;
    if self.saved >= TICK {
        self.saved -= TICK;
        return 1;
    }
    0
}
