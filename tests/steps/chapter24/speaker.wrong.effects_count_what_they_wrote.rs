// Moves the music on by a tick, but the effects by the length of `tick.sound()`.

pub fn fill(&mut self, tick: &mut Tick, volume: f32) {
    let length = self.music.sample_count();
    if tick.is_heard() {
        for (index, output) in tick.sound().iter_mut().enumerate() {
            let mut sum = f32::from(self.music.sample((self.place + index) % length));
            for (effect, place) in &self.effects {
                sum += f32::from(effect.sample(place + index));
            }
            // `as` stops at the ends of an i16's range.
            *output = (sum * volume) as i16;
        }
    }
    self.place = (self.place + SAMPLES_PER_TICK) % length;
    self.effects.retain_mut(|(effect, place)| {
        *place += tick.sound().len();
        *place < effect.sample_count()
    });
}
