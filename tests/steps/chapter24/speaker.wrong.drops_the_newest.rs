// Makes room by stopping the effect that began last.

pub fn play(&mut self, effect: &Sound) {
    if self.effects.len() == MOST_EFFECTS {
        self.effects.pop();
    }
    self.effects.push((effect.clone(), 0));
}
