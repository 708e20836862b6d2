// Throws the pool's room away on every tick.

pub fn advance(&mut self) {
    let mut living = Vec::new();
    for mut particle in self.alive.iter().copied() {
        particle.velocity.y += particle.gravity;
        particle.position += particle.velocity;
        particle.ticks_left -= 1;
        if particle.ticks_left > 0 {
            living.push(particle);
        }
    }
    self.alive = living;
}
