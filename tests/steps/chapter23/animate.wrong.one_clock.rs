// A new clip begins wherever the last one had got to.

pub fn advance(&mut self, clip: Clip) {
    self.clip = clip;
    self.age += 1;
}
