// Never looks at the last particle.

pub fn add(&mut self, particle: Particle) {
    if self.alive.len() < MOST_PARTICLES {
        self.alive.push(particle);
    } else if let Some(faintest) = self.alive.iter_mut().take(99).min_by_key(|it| it.ticks_left) {
        *faintest = particle;
    }
}
