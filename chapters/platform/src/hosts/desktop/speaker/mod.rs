//! Plays a window's sound. The device has a thread of its own, so it can never hold up a frame.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod device;
mod queue;

use super::messages::warn_of_no_sound;
use crate::hosts::limiter::Limiter;
use queue::Queue;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

/// A queue that the game's thread fills, and the device's empties.
#[derive(Clone)]
struct SharedQueue(Arc<Mutex<Queue>>);

impl SharedQueue {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Speaker {
    limiter: Limiter,
    queue: SharedQueue,
}

impl Speaker {
    /// If there is no device, now or later, this warns once, and what is played goes nowhere.
    pub fn open(title: String) -> Self {
        let queue = SharedQueue(Arc::new(Mutex::new(Queue::new())));
        let for_device = queue.clone();
        thread::spawn(move || {
            let Err(cause) = device::play(&title, &for_device);
            warn_of_no_sound(cause);
        });
        Self {
            limiter: Limiter::new(),
            queue,
        }
    }

    /// Plays one frame's samples, after those of the last.
    pub fn play(&mut self, samples: &[i16]) {
        let samples = self.limiter.limit(samples);
        self.queue.lock().push(samples);
    }

    /// Drops what has yet to be played.
    pub fn hush(&mut self) {
        self.queue.lock().clear();
    }
}
