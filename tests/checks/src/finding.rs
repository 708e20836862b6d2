//! What a failed check found: a message for `cargo test`, and data for `cargo learn`.
//!
//! `cargo learn` names a file in `FLEDGLING_FINDINGS`. Entries are added to it as a key and a
//! value, each ended by a zero byte, and `tests/learn/src/check/outcome.rs` reads them:
//!
//! | Key | Value |
//! |---|---|
//! | `matched` | The file name of a snapshot that was compared, and is the same |
//! | `unjudged` | A sentence for a pass, about what a project's check could not judge |
//! | `overview` | A PNG for a pass: a project's frames, with their reported boxes |
//! | `kind` | Begins a finding: `wrong`, `panicked`, or `damaged` when the check itself is at fault |
//! | `rule`, then any labels | The finding's rule and details |

use std::fs::File;
use std::io::Write;
use std::{env, fmt};

use crate::panics::{catch, remember};
use crate::show::{Show, sentence};

const FINDINGS: &str = "FLEDGLING_FINDINGS";

/// A broken rule, with the case that broke it.
#[derive(Clone)]
pub(crate) struct Finding {
    kind: &'static str,
    rule: String,
    details: Vec<(&'static str, String)>,
}

impl Finding {
    pub(crate) fn wrong(rule: &str, input: &str) -> Finding {
        Finding::new("wrong", rule).with("input", input)
    }

    pub(crate) fn new(kind: &'static str, rule: &str) -> Finding {
        Finding {
            kind,
            rule: rule.replace('\n', " "),
            details: Vec::new(),
        }
    }

    /// Adds a detail, unless it has no text.
    pub(crate) fn with(mut self, label: &'static str, text: &str) -> Finding {
        if !text.is_empty() {
            self.details.push((label, text.trim_end().to_string()));
        }
        self
    }

    /// Fails the test.
    #[track_caller]
    pub(crate) fn raise(self) -> ! {
        record("kind", self.kind);
        record("rule", &self.rule);
        for (label, text) in &self.details {
            record(label, text);
        }
        remember(&self);
        panic!("{self}");
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Rule: {}", self.rule)?;
        for (label, text) in &self.details {
            let text = text.replace('\n', &format!("\n{:12}", ""));
            writeln!(f, "  {:<10}{text}", format!("{label}:"))?;
        }
        Ok(())
    }
}

/// Whether `cargo learn` runs this test. It shows one case and no diff, so a check can stop early.
pub(crate) fn is_wanted_as_data() -> bool {
    env::var_os(FINDINGS).is_some()
}

pub(crate) fn record(key: &str, value: &str) {
    if let Some(path) = env::var_os(FINDINGS) {
        let entry = format!("{key}\0{}\0", value.replace('\0', " "));
        let file = File::options().create(true).append(true).open(path);
        file.and_then(|mut file| file.write_all(entry.as_bytes()))
            .expect("the findings could not be written");
    }
}

/// Fails the test in the usual words, for a rule that is not an equality.
#[track_caller]
pub fn fail(rule: &str, input: &[&dyn Show], expected: &str, yours: &str) -> ! {
    Finding::wrong(rule, &sentence(input))
        .with("expected", expected)
        .with("yours", yours)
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
