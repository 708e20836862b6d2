// Moves on before it reads, so the first sample is lost.

pub fn next_level(&mut self, pitch: f32) -> f32 {
    self.phase = (self.phase + pitch / SAMPLE_RATE as f32).fract();
    self.wave.level(self.phase)
}
