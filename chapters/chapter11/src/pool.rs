//! Spare objects, kept to be used again.

/// Owns the objects that are not in use.
pub struct Pool<T> {
    spare: Vec<T>,
}

impl<T> Pool<T> {
    /// A pool with nothing in it.
    pub fn empty() -> Pool<T> {
        Pool { spare: Vec::new() }
    }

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
}
