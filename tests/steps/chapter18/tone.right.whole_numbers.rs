// Counts a cycle as all the values of a u32, which wraps by itself.

pub struct Tone {
    wave: Wave,
    turn: u32,
}

pub fn new(wave: Wave) -> Tone {
    Tone { wave, turn: 0 }
}

pub fn next_level(&mut self, pitch: f32) -> f32 {
    const CYCLE: f64 = 4_294_967_296.0;
    let phase = f64::from(self.turn) / CYCLE;
    let step = f64::from(pitch) / f64::from(SAMPLE_RATE) * CYCLE;
    self.turn = self.turn.wrapping_add(step as u32);
    self.wave.level(phase as f32)
}
