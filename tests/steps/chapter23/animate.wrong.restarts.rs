// Starts the clip again on every tick.

// ANCHOR: mistake
pub fn advance(&mut self, clip: Clip) {
    *self = Animator::new(clip);
}
// ANCHOR_END: mistake
