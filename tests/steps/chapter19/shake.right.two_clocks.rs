// Remembers the jolt and its age, and works the strength out when asked.

pub struct Shake {
    peak: f32,
    since: u32,
    ticks: u64,
}

pub fn still() -> Shake {
    Shake {
        peak: 0.0,
        since: 0,
        ticks: 0,
    }
}

pub fn jolt(&mut self, strength: f32) {
    if strength > self.peak - self.since as f32 * FADE {
        (self.peak, self.since) = (strength, 0);
    }
}

pub fn advance(&mut self) {
    self.since += 1;
    self.ticks += 1;
}

pub fn offset(&self) -> Vec2 {
    let strength = self.peak - self.since as f32 * FADE;
    strength.max(0.0) * DIRECTIONS[(self.ticks % 4) as usize]
}
