//! What became of a chapter's checks, read from a test program's output.

use crate::cargo::Diagnostic;
use crate::process::Ended;

/// The result of checking one copy of a chapter.
#[derive(Debug)]
pub enum Outcome {
    /// Every check that was asked for passed.
    Passed,
    /// rustc's errors.
    DoesNotCompile(Vec<Diagnostic>),
    /// The first check that failed.
    Failed(Failure),
}

/// A check that failed.
#[derive(Debug)]
pub struct Failure {
    /// The index of its step. The checks of the whole chapter come after the last step.
    pub step: usize,
    /// The test, such as `overlaps::cases`.
    pub test: String,
    /// How it failed.
    pub kind: Kind,
    /// The rule that was broken, if the check states one.
    pub rule: String,
    /// Labelled lines: "input", "expected", "yours" and so on. One with no label continues the last.
    pub details: Vec<(String, String)>,
    /// What the learner's own code printed.
    pub printed: Vec<String>,
}

/// The ways to fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It gave another result.
    Wrong,
    /// It panicked, or ended the program.
    Panicked,
    /// It was stopped at the time limit.
    TooSlow,
}

impl Failure {
    /// The text of the line with this label.
    pub(crate) fn detail(&self, label: &str) -> Option<&str> {
        let found = self.details.iter().find(|(other, _)| other == label);
        found.map(|(_, text)| text.as_str())
    }

    /// Reads the run of one test. `checks` is the file name of the chapter's checks.
    pub(crate) fn read(step: usize, test: &str, checks: &str, ended: &Ended) -> Option<Failure> {
        // An exit status is not enough: the learner's code may have called `exit(0)`.
        let succeeded = ended.status.is_some_and(|status| status.success());
        if succeeded && ended.output.contains("test result: ok. 1 passed") {
            return None;
        }
        let lines: Vec<&str> = ended.output.lines().collect();
        let is_panic = |line: &&str| line.starts_with("thread '") && line.contains(" panicked at ");
        let panic = lines.iter().position(is_panic);
        let printed = lines[..panic.unwrap_or(lines.len())]
            .iter()
            .filter(|line| is_learners(line));
        let mut failure = Failure {
            step,
            test: test.to_string(),
            kind: Kind::Panicked,
            rule: String::new(),
            details: Vec::new(),
            printed: printed.map(|line| line.to_string()).collect(),
        };
        match (ended.status, panic) {
            (None, _) => failure.kind = Kind::TooSlow,
            (Some(_), Some(panic)) => failure.read_panic(&lines[panic..], checks),
            (Some(status), None) => {
                let cause = if ended.output.contains("overflowed its stack") {
                    "The stack overflowed. Does a function call itself without end?".to_string()
                } else if ended.output.contains("memory allocation of") {
                    "It asked for over 1 GB of memory. Does a loop add items without end?"
                        .to_string()
                } else {
                    format!("The program ended before the check did ({status}).")
                };
                failure.add("crashed", &cause);
            }
        }
        Some(failure)
    }

    fn read_panic(&mut self, lines: &[&str], checks: &str) {
        let place = lines[0]
            .split_once(" panicked at ")
            .map_or("", |(_, place)| place);
        let place = place.trim_end_matches(':');
        let is_message = |line: &&str| !line.is_empty() && !line.starts_with("note: run with");
        let mut message = lines[1..].iter().copied().take_while(is_message).peekable();

        if let Some(rule) = message.peek().and_then(|line| line.strip_prefix("Rule: ")) {
            self.rule = rule.to_string();
            // As tests/checks/src/failure.rs writes them: a margin of 12, with the label in it.
            for (label, text) in message.skip(1).filter_map(|line| line.split_at_checked(12)) {
                self.add(label.trim().trim_end_matches(':'), text);
            }
            if self.detail("panicked").is_none() {
                self.kind = Kind::Wrong;
            }
            return;
        }
        // A plain assertion among the checks, or a panic outside any case.
        let in_checks = place.contains(checks);
        self.kind = if in_checks {
            Kind::Wrong
        } else {
            Kind::Panicked
        };
        let mut label = if in_checks { "failed" } else { "panicked" };
        for line in message {
            self.add(std::mem::take(&mut label), line);
        }
        self.add("at", place);
    }

    fn add(&mut self, label: &str, text: &str) {
        // A line of the standard library tells the learner nothing, and a check's
        // program has no debug information with which to find its caller.
        if label == "at" && is_in_std(text) {
            return;
        }
        self.details.push((label.to_string(), text.to_string()));
    }
}

fn is_in_std(place: &str) -> bool {
    let place = place.replace('\\', "/");
    ["core", "alloc", "std"]
        .iter()
        .any(|name| place.contains(&format!("library/{name}/src/")))
}

/// Whether a line came from the learner's code, and not from the test harness or the runtime.
fn is_learners(line: &str) -> bool {
    let others = [
        "running 1 test",
        "thread '",
        "fatal runtime",
        "memory allocation of",
        "note: run with",
    ];
    let is_snapshot = line.starts_with("matches ") && line.ends_with(".snap");
    !line.is_empty() && !is_snapshot && !others.iter().any(|start| line.starts_with(start))
}
