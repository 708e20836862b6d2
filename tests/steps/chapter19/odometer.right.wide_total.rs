// Keeps the whole distance, in a number that is wide enough.

pub struct Odometer {
    total: f64,
}

pub fn zero() -> Odometer {
    Odometer { total: 0.0 }
}

pub fn roll(&mut self, pixels: f32) -> u32 {
    let step = f64::from(STEP);
    let before = (self.total / step).floor();
    self.total += f64::from(pixels);
    ((self.total / step).floor() - before) as u32
}

pub fn spare(&self) -> f32 {
    (self.total % f64::from(STEP)) as f32
}
