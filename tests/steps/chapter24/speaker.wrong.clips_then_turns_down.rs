// Stops at the loudest before it multiplies, so a quiet game is distorted too.

pub fn fill(&mut self, tick: &mut Tick, volume: f32) {
    let length = self.music.sample_count();
    if tick.is_heard() {
        for (index, output) in tick.sound().iter_mut().enumerate() {
            let mut sum = f32::from(self.music.sample((self.place + index) % length));
            for (effect, place) in &self.effects {
                sum += f32::from(effect.sample(place + index));
            }
            *output = (sum.clamp(-32_768.0, 32_767.0) * volume) as i16;
        }
    }
    self.place = (self.place + SAMPLES_PER_TICK) % length;
    self.effects.retain_mut(|(effect, place)| {
        *place += SAMPLES_PER_TICK;
        *place < effect.sample_count()
    });
}
