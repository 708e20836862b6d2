// Lets an f32 grow until it is too coarse for one step.

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.wave.level(self.phase.fract());
    self.phase += pitch / SAMPLE_RATE as f32;
    level
}
