// Takes the lower of two straight lines, in f64.

pub struct Envelope {
    peak: f64,
    end: f64,
    now: f64,
}

pub fn new(attack: u32, release: u32) -> Envelope {
    Envelope {
        peak: attack.into(),
        end: f64::from(attack) + f64::from(release),
        now: -1.0,
    }
}

pub fn next_gain(&mut self) -> f32 {
    self.now += 1.0;
    if self.now >= self.end {
        return 0.0;
    }
    let fall = (self.end - self.now) / (self.end - self.peak);
    fall.min(self.now / self.peak) as f32
}
