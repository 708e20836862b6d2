// Pays for one step at a time.

pub fn roll(&mut self, pixels: f32) -> u32 {
    self.spare += pixels;
    let mut steps = 0;
    while self.spare >= STEP {
        self.spare -= STEP;
        steps += 1;
    }
    steps
}
