// Throws the last spare away.

pub fn roll(&mut self, pixels: f32) -> u32 {
    let distance = pixels;
    self.spare = distance % STEP;
    (distance / STEP) as u32
}
