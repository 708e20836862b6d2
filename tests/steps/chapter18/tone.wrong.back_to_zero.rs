// Drops what is left over at the end of a cycle, so it plays flat.

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.wave.level(self.phase);
    self.phase += pitch / SAMPLE_RATE as f32;
    if self.phase >= 1.0 {
        self.phase = 0.0;
    }
    level
}
