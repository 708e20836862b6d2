//! What became of a chapter's checks.

use std::process::ExitStatus;

use super::{Entry, Label};
use crate::course::{Id, layout};
use crate::language::Wording;
use crate::system::cargo::Diagnostic;
use crate::system::process::Ended;

/// Each English text that a check wrote down, with what it was made of.
pub(crate) type Wordings = Vec<(String, Wording)>;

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

impl Outcome {
    /// What the checks measured before any failed, in a project that the learner designs.
    pub fn measured(&self) -> Option<&str> {
        match self {
            Outcome::Passed(review) => review.measured.as_deref(),
            Outcome::Failed(failure) => failure.measured.as_deref(),
            Outcome::DoesNotCompile(_) => None,
        }
    }
}

/// What a pass leaves to the learner's own eyes. Only a project's has anything in it.
#[derive(Debug, Default)]
pub struct Review {
    /// What the checks could not judge, a sentence each.
    pub unjudged: Vec<String>,
    /// A PNG of the learner's frames, with the reported boxes drawn on.
    pub picture: Option<String>,
    pub(crate) wordings: Wordings,
    pub(super) measured: Option<String>,
}

impl Review {
    /// What the checks measured in a game of the learner's own design, a row to a line.
    pub fn measurements(&self) -> Option<&str> {
        self.measured.as_deref()
    }

    /// Adds what a later test left. Two tests may have the same doubt.
    pub(super) fn add(&mut self, later: Review) {
        for sentence in later.unjudged {
            if !self.unjudged.contains(&sentence) {
                self.unjudged.push(sentence);
            }
        }
        self.picture = self.picture.take().or(later.picture);
        self.wordings.extend(later.wordings);
        self.measured = self.measured.take().or(later.measured);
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
    /// The case, the two results, and so on.
    pub details: Vec<(Label, String)>,
    /// The tick that the replay of its script opens on.
    pub opens_at: Option<u64>,
    /// What the learner's own code printed.
    pub printed: Vec<String>,
    pub(crate) wordings: Wordings,
    /// By an earlier check.
    pub(super) measured: Option<String>,
}

/// The ways to fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It gave another result.
    Wrong,
    /// It panicked.
    Panicked,
    /// It ended the program.
    Crashed(Crash),
    /// It was stopped at the time limit.
    TooSlow,
}

/// Why a program ended before its check did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    /// A function called itself without end.
    StackOverflow,
    /// It asked for more memory than a check allows.
    OutOfMemory,
    /// Any other cause.
    Ended(ExitStatus),
}

/// What one test wrote down.
#[derive(Default)]
pub(super) struct Findings {
    /// The snapshots that it compared, and found the same.
    pub(super) matched: Vec<String>,
    pub(super) review: Review,
    /// What is wrong with the check itself.
    pub(super) damage: Option<String>,
    pub(super) wordings: Wordings,
    /// How the first case to fail did so, and its rule.
    case: Option<(Kind, String)>,
    details: Vec<(Label, String)>,
    opens_at: Option<u64>,
}

impl Findings {
    pub(super) fn read(bytes: &[u8]) -> Findings {
        let (mut findings, mut last) = (Findings::default(), String::new());
        for (entry, text) in Entry::read_all(&String::from_utf8_lossy(bytes)) {
            let before = std::mem::replace(&mut last, text.clone());
            match entry {
                Entry::Wording => {
                    let wording = Wording::read(&mut text.as_str());
                    findings.wordings.extend(wording.map(|it| (before, it)));
                }
                Entry::Matched => findings.matched.push(text),
                Entry::Unjudged => findings.review.unjudged.push(text),
                Entry::Overview => findings.review.picture = Some(text),
                Entry::Measured => findings.review.measured = Some(text),
                Entry::Detail(label) => findings.details.push((label, text)),
                Entry::OpensAt => findings.opens_at = text.parse().ok(),
                _ if findings.case.is_some() => break,
                Entry::Damaged => findings.damage = Some(text),
                Entry::Wrong => findings.case = Some((Kind::Wrong, text)),
                Entry::Panicked => findings.case = Some((Kind::Panicked, text)),
            }
        }
        findings.review.wordings = findings.wordings.clone();
        findings
    }
}

// What Rust's runtime and its test harness print.
const PASSED: &str = "test result: ok. 1 passed";
const THREAD: &str = "thread '";
const PANICKED_AT: &str = " panicked at ";
const BACKTRACE: &str = "note: run with";
const OVERFLOW: &str = "overflowed its stack";
const NO_MEMORY: &str = "memory allocation of";
const NOT_THE_LEARNERS: [&str; 5] = [
    "running 1 test",
    "fatal runtime",
    THREAD,
    NO_MEMORY,
    BACKTRACE,
];

impl Failure {
    /// Reads the run of one test of a chapter.
    pub(super) fn read(
        (step, test): (usize, &str),
        chapter: Id,
        ended: &Ended,
        findings: &Findings,
    ) -> Option<Failure> {
        // An exit status is not enough: the learner's code may have called `exit(0)`.
        let succeeded = ended.status.is_some_and(|status| status.success());
        if succeeded && ended.output.contains(PASSED) {
            return None;
        }
        let lines: Vec<&str> = ended.output.lines().collect();
        let is_panic = |line: &&str| line.starts_with(THREAD) && line.contains(PANICKED_AT);
        let (before, panic) =
            lines.split_at(lines.iter().position(is_panic).unwrap_or(lines.len()));
        let crashed = |crash| (Kind::Crashed(crash), Vec::new());
        let (kind, mut details) = match (&findings.case, ended.status) {
            (Some((kind, _)), _) => (*kind, findings.details.clone()),
            (_, None) => (Kind::TooSlow, Vec::new()),
            _ if !panic.is_empty() => read_panic(panic, chapter),
            _ if ended.output.contains(OVERFLOW) => crashed(Crash::StackOverflow),
            _ if ended.output.contains(NO_MEMORY) => crashed(Crash::OutOfMemory),
            (_, Some(status)) => crashed(Crash::Ended(status)),
        };
        // A line of the standard library tells the learner nothing, and a check's
        // program has no debug information with which to find its caller.
        details.retain(|(label, text)| *label != Label::At || !is_in_std(text));
        let is_learners = |line: &&&str| {
            !line.is_empty() && !NOT_THE_LEARNERS.iter().any(|it| line.starts_with(it))
        };
        Some(Failure {
            step,
            test: test.to_string(),
            kind,
            rule: findings
                .case
                .clone()
                .map(|(_, rule)| rule)
                .unwrap_or_default(),
            details,
            opens_at: findings.opens_at,
            wordings: findings.wordings.clone(),
            printed: Vec::from_iter(before.iter().filter(is_learners).map(|it| it.to_string())),
            measured: None,
        })
    }
}

/// Reads Rust's own message, for a plain assertion or a panic outside any case.
fn read_panic(lines: &[&str], chapter: Id) -> (Kind, Vec<(Label, String)>) {
    let (_, place) = lines[0].split_once(PANICKED_AT).unwrap_or_default();
    let is_message = |line: &&str| !line.is_empty() && !line.starts_with(BACKTRACE);
    let message = Vec::from_iter(lines[1..].iter().copied().take_while(is_message));
    let file = place.replace('\\', "/");
    let checks = [
        layout::checks_file(chapter),
        layout::checks_folder(chapter) + "/",
    ];
    let (kind, label) = match checks.iter().any(|path| file.contains(path)) {
        true => (Kind::Wrong, Label::Failed),
        false => (Kind::Panicked, Label::Panicked),
    };
    let place = place.trim_end_matches(':').into();
    (kind, vec![(label, message.join("\n")), (Label::At, place)])
}

fn is_in_std(place: &str) -> bool {
    let place = place.replace('\\', "/");
    ["core", "alloc", "std"]
        .iter()
        .any(|name| place.contains(&format!("library/{name}/src/")))
}
