//! What a failed check found: a message for `cargo test`, and data for `cargo learn`.

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::{env, fmt};

use crate::entry::{Entry, Label, VARIABLE};
use crate::panics::{catch, remember};
use crate::phrase::wording_of;
use crate::show::{Show, sentence};

/// A broken rule, with the case that broke it.
#[derive(Clone)]
pub(crate) struct Finding {
    /// [`Entry::Wrong`] or [`Entry::Panicked`].
    kind: Entry,
    rule: String,
    details: Vec<(Label, String)>,
    /// The tick that the replay of its script opens on.
    pub(crate) opens_at: Option<u64>,
}

impl Finding {
    pub(crate) fn wrong(rule: &str, input: &str) -> Finding {
        Finding::new(Entry::Wrong, rule).with(Label::Input, input)
    }

    pub(crate) fn panicked(rule: &str, input: &str) -> Finding {
        Finding::new(Entry::Panicked, rule).with(Label::Input, input)
    }

    fn new(kind: Entry, rule: &str) -> Finding {
        Finding {
            kind,
            rule: rule.to_string(),
            details: Vec::new(),
            opens_at: None,
        }
    }

    /// Adds a detail, unless it has no text.
    pub(crate) fn with(mut self, label: Label, text: &str) -> Finding {
        if !text.is_empty() {
            self.details.push((label, text.to_string()));
        }
        self
    }

    /// Adds the path of a file, or else why it could not be written.
    pub(crate) fn with_file(self, label: Label, path: Result<String, Box<dyn Error>>) -> Finding {
        match path {
            Ok(path) => self.with(label, &path),
            Err(error) => self.with(Label::Unsaved, &error.to_string()),
        }
    }

    /// Fails the test.
    #[track_caller]
    pub(crate) fn raise(self) -> ! {
        record(self.kind, &self.rule.replace('\n', " "));
        record_wording(&self.rule);
        for (label, text) in &self.details {
            record(Entry::Detail(*label), text.trim_end());
            if label.is_worded() {
                record_wording(text);
            }
        }
        if let Some(tick) = self.opens_at {
            record(Entry::OpensAt, &tick.to_string());
        }
        remember(&self);
        panic!("{self}");
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Rule: {}", self.rule.replace('\n', " "))?;
        for (label, text) in &self.details {
            let label = Entry::Detail(*label).key().replace('_', " ") + ":";
            let text = text.trim_end().replace('\n', &format!("\n{:12}", ""));
            writeln!(f, "  {label:<10}{text}")?;
        }
        Ok(())
    }
}

/// Whether `cargo learn` runs this test. It shows one case and no diff, so a check can stop early.
pub(crate) fn is_wanted_as_data() -> bool {
    env::var_os(VARIABLE).is_some()
}

pub(crate) fn record(entry: Entry, text: &str) {
    if let Some(path) = env::var_os(VARIABLE) {
        let file = File::options().create(true).append(true).open(path);
        file.and_then(|mut file| file.write_all(entry.written(text).as_bytes()))
            .expect("the findings could not be written");
    }
}

/// Follows an entry whose text a learner reads.
pub(crate) fn record_wording(text: &str) {
    record(Entry::Wording, &wording_of(text).written());
}

/// Fails the test because of a fault in the check itself.
#[track_caller]
pub(crate) fn damaged(fault: &str) -> ! {
    record(Entry::Damaged, fault);
    record_wording(fault);
    panic!("{fault}");
}

/// Fails the test in the usual words, for a rule that is not an equality.
#[track_caller]
pub fn fail(rule: &str, input: &[&dyn Show], expected: &str, yours: &str) -> ! {
    Finding::wrong(rule, &sentence(input))
        .with(Label::Expected, expected)
        .with(Label::Yours, yours)
        .raise()
}

/// Compares one result, with the default tolerance and no snapshot.
#[track_caller]
pub fn expect<T: Show>(rule: &str, input: &[&dyn Show], expected: T, yours: impl FnOnce() -> T) {
    let yours = attempt(rule, input, yours);
    if !expected.near(&yours, crate::TOLERANCE) {
        fail(rule, input, &expected.show(), &yours.show());
    }
}

/// Runs the learner's code and returns its result. A panic is reported with `input`.
#[track_caller]
pub fn attempt<T>(rule: &str, input: &[&dyn Show], code: impl FnOnce() -> T) -> T {
    match catch(code) {
        Ok(result) => result,
        Err(panicked) => panicked.finding(rule, &sentence(input)).raise(),
    }
}
