// Removes while it counts, and so skips the particle that fills the hole.

// ANCHOR: mistake
pub fn advance(&mut self) {
    let mut index = 0;
    while index < self.alive.len() {
        let particle = &mut self.alive[index];
        particle.velocity.y += particle.gravity;
        particle.position += particle.velocity;
        particle.ticks_left -= 1;
        if particle.ticks_left == 0 {
            self.alive.swap_remove(index);
        }
        index += 1;
    }
}
// ANCHOR_END: mistake
