//! What became of a chapter's checks.

use super::entry::Entry;
use crate::system::cargo::Diagnostic;
use crate::system::process::Ended;

/// The result of checking one copy of a chapter.
#[derive(Debug)]
pub enum Outcome {
    /// Every check that was asked for passed.
    Passed(Review),
    /// rustc's errors.
    DoesNotCompile(Vec<Diagnostic>),
    /// The first check that failed.
    Failed(Failure),
}

/// What a pass leaves to the learner's own eyes. Only a project's has anything in it.
#[derive(Debug, Default)]
pub struct Review {
    /// What the checks could not judge, a sentence each.
    pub unjudged: Vec<String>,
    /// A PNG of the learner's frames, with the reported boxes drawn on.
    pub picture: Option<String>,
}

impl Review {
    /// Adds what a later test left. Two tests may have the same doubt.
    pub(crate) fn add(&mut self, later: Review) {
        for sentence in later.unjudged {
            if !self.unjudged.contains(&sentence) {
                self.unjudged.push(sentence);
            }
        }
        self.picture = self.picture.take().or(later.picture);
    }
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
    /// Labelled texts: "input", "expected", "yours" and so on.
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

/// What one test wrote down, as `tests/checks/src/finding.rs` describes it.
#[derive(Default)]
pub(crate) struct Findings {
    /// The snapshots that it compared, and found the same.
    pub(crate) matched: Vec<String>,
    pub(crate) review: Review,
    /// The kind of its first finding, or nothing.
    kind: String,
    rule: String,
    details: Vec<(String, String)>,
}

impl Findings {
    pub(crate) fn read(bytes: &[u8]) -> Findings {
        let mut findings = Findings::default();
        for (entry, text) in Entry::read_all(&String::from_utf8_lossy(bytes)) {
            match entry {
                Entry::Matched => findings.matched.push(text),
                Entry::Unjudged => findings.review.unjudged.push(text),
                Entry::Overview => findings.review.picture = Some(text),
                Entry::Damaged | Entry::Wrong | Entry::Panicked if !findings.kind.is_empty() => {
                    break;
                }
                Entry::Damaged => {
                    (findings.kind, findings.details) =
                        ("damaged".into(), vec![(String::new(), text)])
                }
                Entry::Wrong => (findings.kind, findings.rule) = ("wrong".into(), text),
                Entry::Panicked => (findings.kind, findings.rule) = ("panicked".into(), text),
                Entry::Detail(_) => findings.details.push((entry.key().replace('_', " "), text)),
            }
        }
        findings
    }

    /// What is wrong with the check itself, if anything.
    pub(crate) fn damage(&self) -> Option<&str> {
        let (_, fault) = self.details.first().filter(|_| self.kind == "damaged")?;
        Some(fault)
    }
}

impl Failure {
    /// Reads the run of one test. `chapter` is the name of its crate, and so of its checks.
    pub(crate) fn read(
        (step, test): (usize, &str),
        chapter: &str,
        ended: &Ended,
        findings: &Findings,
    ) -> Option<Failure> {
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
            rule: findings.rule.clone(),
            details: findings.details.clone(),
            printed: printed.map(|line| line.to_string()).collect(),
        };
        match (findings.kind.as_str(), ended.status, panic) {
            ("wrong", ..) => failure.kind = Kind::Wrong,
            ("panicked", ..) => {}
            (_, None, _) => failure.kind = Kind::TooSlow,
            (_, Some(_), Some(panic)) => failure.read_panic(&lines[panic..], chapter),
            (_, Some(status), None) => {
                let cause = if ended.output.contains("overflowed its stack") {
                    "The stack overflowed. Does a function call itself without end?".to_string()
                } else if ended.output.contains("memory allocation of") {
                    "It asked for over 1 GB of memory. Does a loop add items without end?"
                        .to_string()
                } else {
                    format!("The program ended before the check did ({status}).")
                };
                failure.details.push(("crashed".into(), cause));
            }
        }
        // A line of the standard library tells the learner nothing, and a check's
        // program has no debug information with which to find its caller.
        failure
            .details
            .retain(|(label, text)| label != "at" || !is_in_std(text));
        Some(failure)
    }

    /// Reads Rust's own message, for a plain assertion or a panic outside any case.
    fn read_panic(&mut self, lines: &[&str], chapter: &str) {
        let (_, place) = lines[0].split_once(" panicked at ").unwrap_or_default();
        let is_message = |line: &&str| !line.is_empty() && !line.starts_with("note: run with");
        let message = Vec::from_iter(lines[1..].iter().copied().take_while(is_message));
        let file = place.replace('\\', "/");
        let is_in = |end: &str| file.contains(&format!("tests/{chapter}{end}"));
        let label = if is_in(".rs") || is_in("/") {
            self.kind = Kind::Wrong;
            "failed"
        } else {
            "panicked"
        };
        self.details = vec![
            (label.into(), message.join("\n")),
            ("at".into(), place.trim_end_matches(':').into()),
        ];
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
    !line.is_empty() && !others.iter().any(|start| line.starts_with(start))
}
