// Adds up the pitches, and divides only to read the wave.

pub struct Tone {
    wave: Wave,
    sum: f32,
}

pub fn new(wave: Wave) -> Tone {
    Tone { wave, sum: 0.0 }
}

pub fn next_level(&mut self, pitch: f32) -> f32 {
    let rate = SAMPLE_RATE as f32;
    let level = self.wave.level(self.sum / rate);
    self.sum = (self.sum + pitch) % rate;
    level
}
