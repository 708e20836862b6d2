// Moves on by the last sample's pitch.

pub struct Tone {
    wave: Wave,
    phase: f32,
    last: Option<f32>,
}

pub fn new(wave: Wave) -> Tone {
    let (phase, last) = (0.0, None);
    Tone { wave, phase, last }
}

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.wave.level(self.phase);
    let pitch = self.last.replace(pitch).unwrap_or(pitch);
    self.phase = (self.phase + pitch / SAMPLE_RATE as f32).fract();
    level
}
