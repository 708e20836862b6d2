// A puzzled enemy finds a hero as far away as it loses one.

pub fn think(&mut self, distance: Option<f32>) -> Mood {
    let within = |range| distance.is_some_and(|distance| distance <= range);
    let next = match self.mood {
        Mood::Patrol if within(self.wits.near) => Mood::Notice,
        Mood::Notice if self.ticks == self.wits.notice_ticks => Mood::Chase,
        Mood::Chase if !within(self.wits.far) => Mood::Puzzled,
        Mood::Puzzled if within(self.wits.far) => Mood::Chase,
        Mood::Puzzled if self.ticks == self.wits.puzzled_ticks => Mood::Patrol,
        same => same,
    };
    if next != self.mood {
        self.mood = next;
        self.ticks = 0;
    }
    self.ticks += 1;
    next
}
