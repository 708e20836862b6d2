// Holds one too many for a moment, so the list grows.

pub fn add(&mut self, particle: Particle) {
    self.alive.push(particle);
    if self.alive.len() > MOST_PARTICLES {
        let old = 0..MOST_PARTICLES;
        if let Some(index) = old.min_by_key(|&index| self.alive[index].ticks_left) {
            self.alive.swap_remove(index);
        }
    }
}
