//! What checks of pictures and of flights both do with their cases.

use crate::failure::{Tally, attempt};
use crate::show::{Show, sentence};
use crate::snapshot::snapshot_of_passed;

/// The cases of one rule, some of which are shown in its snapshot.
pub(crate) struct Cases {
    pub(crate) rule: String,
    shown: Vec<String>,
    tally: Tally,
}

impl Cases {
    pub(crate) fn new(rule: &str) -> Cases {
        Cases {
            rule: rule.to_string(),
            shown: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// Counts a case, and runs the learner's code for it.
    #[track_caller]
    pub(crate) fn run<T>(&mut self, input: &[&dyn Show], yours: impl FnOnce() -> T) -> T {
        self.tally.cases += 1;
        attempt(&self.rule, input, yours)
    }

    /// Puts `text` in the snapshot, under its input.
    pub(crate) fn show(&mut self, input: &[&dyn Show], text: &str) {
        self.shown.push(format!("{}\n{text}", sentence(input)));
    }

    #[track_caller]
    pub(crate) fn finish(mut self) {
        self.tally.finish();
        if !self.shown.is_empty() {
            snapshot_of_passed(&self.rule, &self.shown.join("\n"));
        }
    }
}
