// An f64 has digits to spare, so it may count whole cycles too.

pub struct Tone {
    wave: Wave,
    cycles: f64,
}

pub fn new(wave: Wave) -> Tone {
    Tone { wave, cycles: 0.0 }
}

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.wave.level(self.cycles.fract() as f32);
    self.cycles += f64::from(pitch * (1.0 / SAMPLE_RATE as f32));
    level
}
