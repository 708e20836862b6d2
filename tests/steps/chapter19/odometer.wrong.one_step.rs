// Takes one step at most.

pub fn roll(&mut self, pixels: f32) -> u32 {
    self.spare += pixels;
    if self.spare < STEP {
        return 0;
    }
    self.spare -= STEP;
    1
}
