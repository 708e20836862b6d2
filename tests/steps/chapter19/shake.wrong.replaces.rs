// Lets a small jolt cut a large one short.

pub fn jolt(&mut self, strength: f32) {
    self.strength = strength;
}
