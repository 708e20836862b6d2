//! The message of a failed check, and catching a panic in the learner's code.
//!
//! `cargo learn` reads these messages: a line that starts with `Rule: `, then
//! indented `label: text` lines. Change `tests/learn/src/outcome.rs` with them.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::show::{Show, sentence};

/// Longer lines are cut, so that a failure fits one screen.
const LINE_LIMIT: usize = 240;

/// Fails the test. Lines with no text are left out.
#[track_caller]
pub(crate) fn report(rule: &str, lines: &[(&str, &str)]) -> ! {
    let mut message = format!("Rule: {}", rule.replace('\n', " "));
    for (label, text) in lines {
        let mut margin = format!("{label}:");
        for line in text.lines() {
            let cut = line.char_indices().nth(LINE_LIMIT);
            message += &match cut.filter(|_| *label != "picture") {
                Some((end, _)) => format!("\n  {margin:<10}{}...", &line[..end]),
                None => format!("\n  {margin:<10}{line}"),
            };
            margin.clear();
        }
    }
    panic!("{message}\n");
}

/// Fails the test in the usual words, for a rule that is not an equality.
#[track_caller]
pub fn fail(rule: &str, input: &[&dyn Show], expected: &str, yours: &str) -> ! {
    let input = sentence(input);
    report(
        rule,
        &[("input", &input), ("expected", expected), ("yours", yours)],
    );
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
        Err(panicked) => panicked.report(rule, &sentence(input)),
    }
}

/// What a caught panic said, and where.
#[derive(Default)]
pub(crate) struct Panicked {
    message: String,
    place: String,
}

impl Panicked {
    #[track_caller]
    pub(crate) fn report(&self, rule: &str, input: &str) -> ! {
        // A check inside another check's closure has already said it best.
        if self.message.starts_with("Rule: ") {
            panic!("{}", self.message);
        }
        report(
            rule,
            &[
                ("input", input),
                ("panicked", &self.message),
                ("at", &self.place),
            ],
        );
    }
}

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Panicked> = RefCell::default();
}

/// The only part that is compiled again for each closure, so it is kept tiny.
pub(crate) fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Panicked> {
    let (mut code, mut result) = (Some(code), None);
    catch_any(&mut || result = code.take().map(|code| code()))?;
    Ok(result.expect("the closure ran to its end"))
}

fn catch_any(code: &mut dyn FnMut()) -> Result<(), Panicked> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !CATCHING.get() {
                return usual(info);
            }
            CAUGHT.set(Panicked {
                message: info.payload_as_str().unwrap_or("no message").to_string(),
                place: info.location().map(ToString::to_string).unwrap_or_default(),
            });
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    CATCHING.set(was_catching);
    result.map_err(|_| CAUGHT.take())
}

/// Fails a test that drops a table without finishing it, or finishes an empty one.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) cases: usize,
    finished: bool,
}

impl Tally {
    #[track_caller]
    pub(crate) fn finish(&mut self) {
        self.finished = true;
        assert!(self.cases > 0, "this check has no cases");
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        assert!(
            self.finished || std::thread::panicking(),
            "this check never calls `finish`"
        );
    }
}
