// Grows for ever.

pub fn add(&mut self, particle: Particle) {
    self.alive.push(particle);
}
