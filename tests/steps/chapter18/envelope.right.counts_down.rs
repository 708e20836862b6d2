// Counts what is left of each part, and adds a step to the gain.

pub struct Envelope {
    rising: u32,
    falling: u32,
    up: f32,
    down: f32,
    gain: f32,
}

pub fn new(attack: u32, release: u32) -> Envelope {
    Envelope {
        rising: attack,
        falling: release,
        up: 1.0 / attack as f32,
        down: 1.0 / release as f32,
        gain: if attack == 0 { 1.0 } else { 0.0 },
    }
}

pub fn next_gain(&mut self) -> f32 {
    let gain = self.gain;
    if self.rising > 0 {
        self.rising -= 1;
        self.gain += self.up;
    } else if self.falling > 0 {
        self.falling -= 1;
        self.gain -= self.down;
    } else {
        return 0.0;
    }
    gain
}
