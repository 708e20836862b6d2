// Has room for 101.

pub fn add(&mut self, particle: Particle) {
    if self.alive.len() <= MOST_PARTICLES {
        self.alive.push(particle);
    } else if let Some(faintest) = self.alive.iter_mut().min_by_key(|it| it.ticks_left) {
        *faintest = particle;
    }
}
