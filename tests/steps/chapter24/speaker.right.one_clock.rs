// Keeps one clock and the time at which each effect began, and rounds each sound alone.

pub struct Speaker {
    tune: Sound,
    now: usize,
    begun: std::collections::VecDeque<(usize, Sound)>,
}

pub fn new(music: Sound) -> Speaker {
    Speaker {
        tune: music,
        now: 0,
        begun: Default::default(),
    }
}

pub fn play(&mut self, effect: &Sound) {
    let now = self.now;
    self.begun
        .retain(|(start, sound)| start + sound.sample_count() > now);
    self.begun.push_back((now, effect.clone()));
    if self.begun.len() > MOST_EFFECTS {
        self.begun.pop_front();
    }
}

pub fn fill(&mut self, tick: &mut Tick, volume: f32) {
    let scaled = |sample: i16| (f32::from(sample) * volume).round() as i32;
    for (time, output) in (self.now..).zip(tick.sound()) {
        let effects = self
            .begun
            .iter()
            .map(|(start, sound)| scaled(sound.sample(time - start)));
        let sum = scaled(self.tune.sample(time % self.tune.sample_count())) + effects.sum::<i32>();
        *output = sum.clamp(-32_767, 32_767) as i16;
    }
    self.now += SAMPLES_PER_TICK;
}
