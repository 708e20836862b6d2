//! Spare objects, kept to be used again.

// ANCHOR: pool
/// Owns the objects that are not in use.
#[derive(Debug)]
pub struct Pool<T> {
    spare: Vec<T>,
}
// ANCHOR_END: pool

impl<T> Pool<T> {
    /// A pool with nothing in it.
    pub fn empty() -> Pool<T> {
        Pool { spare: Vec::new() }
    }

    // ANCHOR: put_and_take
    /// Keeps an object for later.
    pub fn put(&mut self, object: T) {
        self.spare.push(object);
    }

    /// Hands over a spare object, just as it was put in. Calls `make` for a new
    /// one only if there is none.
    pub fn take(&mut self, make: impl FnOnce() -> T) -> T {
        match self.spare.pop() {
            Some(object) => object,
            None => make(),
        }
    }
    // ANCHOR_END: put_and_take
}
