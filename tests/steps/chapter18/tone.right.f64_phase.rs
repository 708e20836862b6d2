// Keeps an f64, and takes 1 away when it gets there.

pub struct Tone {
    shape: Wave,
    cycles: f64,
}

pub fn new(wave: Wave) -> Tone {
    Tone {
        shape: wave,
        cycles: 0.0,
    }
}

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.shape.level(self.cycles as f32);
    self.cycles += f64::from(pitch) / f64::from(SAMPLE_RATE);
    if self.cycles >= 1.0 {
        self.cycles -= 1.0;
    }
    level
}
