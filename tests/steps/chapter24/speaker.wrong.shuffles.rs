// Loses the order of the effects as it makes room.

pub fn play(&mut self, effect: &Sound) {
    if self.effects.len() == MOST_EFFECTS {
        self.effects.swap_remove(0);
    }
    self.effects.push((effect.clone(), 0));
}
