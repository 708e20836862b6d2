// Works the phase out from the time, as though the pitch had never changed.

pub struct Tone {
    wave: Wave,
    age: u32,
}

pub fn new(wave: Wave) -> Tone {
    Tone { wave, age: 0 }
}

// ANCHOR: mistake
pub fn next_level(&mut self, pitch: f32) -> f32 {
    let seconds = f64::from(self.age) / f64::from(SAMPLE_RATE);
    self.age += 1;
    let cycles = seconds * f64::from(pitch);
    self.wave.level(cycles.fract() as f32)
}
// ANCHOR_END: mistake
