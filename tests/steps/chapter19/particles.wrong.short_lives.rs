// Takes it that some particle has under 100 ticks left.

pub fn add(&mut self, particle: Particle) {
    if self.alive.len() < MOST_PARTICLES {
        self.alive.push(particle);
        return;
    }
    let (mut fewest, mut place) = (100, 0);
    for (index, other) in self.alive.iter().enumerate() {
        if other.ticks_left < fewest {
            (fewest, place) = (other.ticks_left, index);
        }
    }
    self.alive[place] = particle;
}
