// A jump leaves the press remembered.

pub fn should_jump(&mut self, standing: bool, pressed: bool) -> bool {
    let age = |since: Option<u32>, again: bool, limit: u32| match again {
        true => Some(0),
        false => since.filter(|&ticks| ticks < limit).map(|ticks| ticks + 1),
    };
    self.since_standing = age(self.since_standing, standing, self.grace_ticks);
    self.since_press = age(self.since_press, pressed, self.memory_ticks);

    let jumps = self.since_standing.is_some() && self.since_press.is_some();
    // ANCHOR: mistake
    if jumps {
        self.since_standing = None;
    }
    // ANCHOR_END: mistake
    jumps
}
