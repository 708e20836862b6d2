// Keeps the whole distance in an `f32`, which in the end cannot hold its quarters.

pub struct Odometer {
    total: f32,
}

pub fn zero() -> Odometer {
    Odometer { total: 0.0 }
}

// ANCHOR: mistake
pub fn roll(&mut self, pixels: f32) -> u32 {
    let before = (self.total / STEP) as u32;
    self.total += pixels;
    (self.total / STEP) as u32 - before
}
// ANCHOR_END: mistake

pub fn spare(&self) -> f32 {
    self.total % STEP
}
