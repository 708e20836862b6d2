//! Plays a window's sound. The device has a thread of its own, so it can never hold up a frame.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse/mod.rs")]
mod device;
mod queue;

use super::messages::warn_of_no_sound;
use crate::hosts::limiter::Limiter;
use crate::{Error, Result};
use queue::Queue;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// After a stream has failed. Often it only asks for a new one, as when headphones are plugged in.
const TIME_TO_SETTLE: Duration = Duration::from_millis(100);
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// A driver that hangs must not keep the game from ending.
const TIME_TO_CLOSE: Duration = Duration::from_secs(5);

/// What the device's thread waits for.
enum News {
    /// The stream has stopped by itself.
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    Fault(Error),
    Close,
}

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
    news: Sender<News>,
    thread: Option<JoinHandle<()>>,
}

impl Speaker {
    /// While there is no device, what is played goes nowhere. This warns of that once.
    pub fn open(title: String) -> Self {
        let queue = SharedQueue(Arc::new(Mutex::new(Queue::new())));
        let (news, heard) = channel();
        let (for_device, faults) = (queue.clone(), news.clone());
        let open = move || device::open(&title, for_device.clone(), faults.clone());
        let thread = thread::spawn(move || keep_open(open, &heard, warn_of_no_sound));
        Self {
            limiter: Limiter::new(),
            queue,
            news,
            thread: Some(thread),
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

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.news.send(News::Close);
        // When a program exits, Windows ends its other threads wherever they are, even in a driver.
        if cfg!(windows)
            && let Some(thread) = self.thread.take()
        {
            let start = Instant::now();
            while !thread.is_finished() && start.elapsed() < TIME_TO_CLOSE {
                thread::sleep(Duration::from_millis(1));
            }
            if thread.is_finished() {
                let _ = thread.join();
            }
        }
    }
}

/// Has a stream open whenever one can be, until it is told to close. A device that has gone may
/// well come back: after the computer has slept, or when its server starts again.
fn keep_open<Stream>(
    mut open: impl FnMut() -> Result<Stream>,
    news: &Receiver<News>,
    warn: impl FnOnce(Error),
) {
    let (mut warn, mut fault) = (Some(warn), None);
    loop {
        let pause = match open() {
            Ok(_stream) => {
                let Ok(News::Fault(cause)) = news.recv() else {
                    return;
                };
                fault = Some(cause);
                TIME_TO_SETTLE
            }
            Err(cause) => {
                if let Some(warn) = warn.take() {
                    warn(fault.take().unwrap_or(cause));
                }
                TIME_BETWEEN_TRIES
            }
        };
        // Any more faults are of the stream that has been dropped.
        while let Ok(news) = news.recv_timeout(pause) {
            if matches!(news, News::Close) {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What each try finds: a stream that will report these faults, or no device.
    fn warnings(tries: &[Option<&[&str]>]) -> Vec<String> {
        let (sender, news) = channel();
        let (mut tries, mut warnings) = (tries.iter(), Vec::new());
        let mut has_come_back = false;
        let open = || match tries.next() {
            Some(Some(faults)) => {
                for &fault in *faults {
                    sender.send(News::Fault(Error::new(fault))).unwrap();
                }
                Ok(())
            }
            Some(None) => Err(Error::new("no device")),
            None => {
                has_come_back = true;
                sender.send(News::Close).unwrap();
                Ok(())
            }
        };
        keep_open(open, &news, |cause| warnings.push(cause.to_string()));
        assert!(has_come_back);
        warnings
    }

    #[test]
    fn a_device_that_is_only_changed_costs_no_warning() {
        assert!(warnings(&[Some(&["changed", "changed again"])]).is_empty());
    }

    #[test]
    fn a_device_that_is_away_for_a_while_costs_one_warning_and_comes_back() {
        assert_eq!(warnings(&[Some(&["asleep"]), None, None]), ["asleep"]);
        assert_eq!(warnings(&[None, Some(&["asleep"])]), ["no device"]);
    }
}
