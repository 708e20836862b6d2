// Adds first, so a short-lived newcomer pushes itself out.

pub fn add(&mut self, particle: Particle) {
    self.alive.push(particle);
    self.alive.sort_by_key(|it| u32::MAX - it.ticks_left);
    self.alive.truncate(MOST_PARTICLES);
}
