// Keeps no order, prints, and breaks a tie the other way.

pub fn add(&mut self, particle: Particle) {
    if self.alive.len() >= MOST_PARTICLES {
        self.alive.sort_by_key(|it| u32::MAX - it.ticks_left);
        self.alive.pop();
    }
    self.alive.insert(0, particle);
}

pub fn advance(&mut self) {
    println!("{} alive", self.alive.len());
    for index in (0..self.alive.len()).rev() {
        let particle = &mut self.alive[index];
        if particle.ticks_left == 1 {
            self.alive.swap_remove(index);
            continue;
        }
        particle.ticks_left -= 1;
        particle.velocity += Vec2::new(0.0, particle.gravity);
        particle.position += particle.velocity;
    }
}
