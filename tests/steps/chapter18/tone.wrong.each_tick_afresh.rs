// Begins a new cycle with each tick's 800 samples.

pub struct Tone {
    wave: Wave,
    phase: f32,
    age: u32,
}

pub fn new(wave: Wave) -> Tone {
    let (phase, age) = (0.0, 0);
    Tone { wave, phase, age }
}

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let level = self.wave.level(self.phase);
    self.phase = (self.phase + pitch / SAMPLE_RATE as f32).fract();
    self.age += 1;
    if self.age.is_multiple_of(800) {
        self.phase = 0.0;
    }
    level
}
