// Goes back to the first direction at each jolt.

pub fn jolt(&mut self, strength: f32) {
    self.strength = self.strength.max(strength);
    self.turn = 0;
}
