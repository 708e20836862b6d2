//! News that lasts one tick. A sender does not know who reads it.

/// The events of one kind that have happened on this tick.
#[derive(Debug)]
pub struct Events<E> {
    queue: Vec<E>,
}

impl<E> Events<E> {
    /// A queue with no events.
    pub fn empty() -> Events<E> {
        // Room from the start, so that the first event need not allocate.
        Events {
            queue: Vec::with_capacity(4),
        }
    }

    /// Adds an event.
    pub fn send(&mut self, event: E) {
        self.queue.push(event);
    }

    /// The events, oldest first. Reading leaves them there for other readers.
    pub fn read(&self) -> &[E] {
        &self.queue
    }

    /// Forgets the events. The scene calls this at the start of each tick.
    pub fn clear(&mut self) {
        self.queue.clear();
    }
}
