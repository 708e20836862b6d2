// Drops the fraction of the spare.

pub fn roll(&mut self, pixels: f32) -> u32 {
    let distance = self.spare + pixels;
    self.spare = (distance % STEP).floor();
    (distance / STEP) as u32
}
