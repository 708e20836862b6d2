// Also removes what has left the screen.

pub fn advance(&mut self) {
    for particle in &mut self.alive {
        particle.velocity.y += particle.gravity;
        particle.position += particle.velocity;
        particle.ticks_left -= 1;
    }
    self.alive.retain(|particle| particle.ticks_left > 0 && particle.position.y < 640.0);
}
