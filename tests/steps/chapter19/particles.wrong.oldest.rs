// Makes room by age, and not by the time left.

pub fn add(&mut self, particle: Particle) {
    if self.alive.len() == MOST_PARTICLES {
        self.alive.remove(0);
    }
    self.alive.push(particle);
}
