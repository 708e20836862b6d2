// Drops the new particle when the pool is full.

pub fn add(&mut self, particle: Particle) {
    if self.alive.len() < MOST_PARTICLES {
        self.alive.push(particle);
    }
}
