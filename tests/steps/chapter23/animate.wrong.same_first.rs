// Takes two clips that begin on one frame for the same.

pub fn advance(&mut self, clip: Clip) {
    if clip.first == self.clip.first {
        self.age += 1;
    } else {
        *self = Animator::new(clip);
    }
}
