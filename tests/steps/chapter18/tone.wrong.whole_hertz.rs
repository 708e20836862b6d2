// Drops the fraction of a pitch.

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.wave.level(self.phase);
    self.phase = (self.phase + pitch.floor() / SAMPLE_RATE as f32).fract();
    level
}
