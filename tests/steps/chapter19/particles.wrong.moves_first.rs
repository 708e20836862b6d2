// Moves before gravity has acted.

pub fn advance(&mut self) {
    for particle in &mut self.alive {
        particle.position += particle.velocity;
        particle.velocity.y += particle.gravity;
        particle.ticks_left -= 1;
    }
    self.alive.retain(|particle| particle.ticks_left > 0);
}
