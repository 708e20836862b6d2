// Forgives one tick of a crash, and the bird is still in the pipe on the next.

// ANCHOR: mistake
pub fn is_fatal(&mut self, crashed: bool) -> bool {
    if crashed && *self == Shield::Up {
        *self = Shield::Down;
        return false;
    }
    crashed
}
// ANCHOR_END: mistake
