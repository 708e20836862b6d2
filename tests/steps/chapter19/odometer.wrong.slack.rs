// Counts a step that is nearly complete.

pub fn roll(&mut self, pixels: f32) -> u32 {
    let distance = self.spare + pixels;
    self.spare = distance % STEP;
    (distance / STEP + 0.001) as u32
}
