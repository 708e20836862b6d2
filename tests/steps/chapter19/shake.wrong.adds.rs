// Adds jolts up.

pub fn jolt(&mut self, strength: f32) {
    self.strength += strength;
}
