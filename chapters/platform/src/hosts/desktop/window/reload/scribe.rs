//! Keeps the file of the last run up to date, for `cargo learn keep`, and holds up no frame.

use crate::hosts::desktop::files;
use crate::session::recorder::Recording;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const LEAST_REST: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Scribe {
    /// Whether the run has changed since it was last written.
    pub has_news: bool,
    /// It gives the time at which to write again.
    writing: Option<JoinHandle<Instant>>,
    rests_until: Option<Instant>,
}

impl Scribe {
    /// Writes the run up to `tick`, unless it did so a moment ago.
    pub fn offer(&mut self, run: &Recording, tick: u64) {
        if self.writing.as_ref().is_none_or(JoinHandle::is_finished) {
            self.wait();
            if self.rests_until.is_none_or(|time| time <= Instant::now()) {
                self.write(run, tick);
            }
        }
    }

    /// The same, however lately it did, for a run that is over.
    pub fn write(&mut self, run: &Recording, tick: u64) {
        if std::mem::take(&mut self.has_news) {
            self.wait();
            let mut run = run.clone();
            self.writing = Some(thread::spawn(move || {
                let began = Instant::now();
                run.cut(tick);
                files::save_last_run(&run);
                Instant::now() + LEAST_REST.max(began.elapsed() * 10)
            }));
        }
    }

    pub fn wait(&mut self) {
        if let Some(writing) = self.writing.take() {
            self.rests_until = writing.join().ok();
        }
    }
}
