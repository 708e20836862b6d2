//! What flights and sounds have in common: they are lists of numbers, compared one by one.

use crate::cases::Cases;
use crate::entry::Label;
use crate::finding::Finding;
use crate::phrase::plain;
use crate::show::{Show, rounded, sentence};
use crate::snapshot::test_name;
use crate::table;

/// How one kind of series is written down.
pub trait Kind {
    /// What each number is, such as "top".
    fn value(&self) -> &str;

    /// The place of number `index`, such as "tick 12".
    fn place(&self, index: usize) -> String;

    /// The headings of a snapshot.
    fn headings(&self) -> Vec<String>;

    /// What follows the index in a row of a snapshot. `text` is how `value` is written.
    fn cells(&self, value: Option<f32>, text: String) -> Vec<String>;

    /// The rule, as a failure gives it.
    fn advise(&self, rule: &str) -> String {
        rule.to_string()
    }

    /// Writes both series into files named for a test. `index` is where they first differ.
    fn save(&self, name: &str, expected: &[f32], yours: &[f32], index: usize) -> Saved;
}

/// What kind of file was written, and its path.
pub struct Saved(
    pub(crate) Label,
    pub(crate) Result<String, Box<dyn std::error::Error>>,
);

/// Compares series number by number, and keeps chosen numbers as a snapshot.
pub struct Series<K: ?Sized> {
    cases: Cases,
    shown: Vec<String>,
    tolerance: f64,
    pub(crate) kind: K,
}

impl<K: Kind + 'static> Series<K> {
    pub(crate) fn of(rule: &str, kind: K) -> Self {
        Series {
            cases: Cases::new(rule),
            shown: Vec::new(),
            tolerance: crate::TOLERANCE,
            kind,
        }
    }

    /// How far a value may be from the expected one.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.tolerance = tolerance;
        self
    }

    /// Checks every number of a case, and shows those at `shown` in the snapshot.
    #[track_caller]
    pub fn row(
        &mut self,
        input: &[&dyn Show],
        shown: &[usize],
        expected: &[f32],
        yours: impl FnOnce() -> Vec<f32>,
    ) {
        let text = match self.cases.run(&|| sentence(input), yours) {
            Ok(yours) => {
                compare(self, input, expected, &yours);
                text(self, shown, expected, &yours)
            }
            Err(panicked) => panicked + "\n",
        };
        let heading = rounded(&sentence(input));
        self.shown.push(format!("{heading}\n{text}"));
    }

    /// Checks every number of a case that stays out of the snapshot.
    #[track_caller]
    pub fn hidden(
        &mut self,
        input: &[&dyn Show],
        expected: &[f32],
        yours: impl FnOnce() -> Vec<f32>,
    ) {
        if !self.cases.have_failed()
            && let Ok(yours) = self.cases.run(&|| sentence(input), yours)
        {
            compare(self, input, expected, &yours);
        }
    }

    /// Compares the shown numbers, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(self) {
        self.cases.finish(&self.shown.join("\n"));
    }
}

/// `yours` as a table. A value within the tolerance is written as the expected one.
fn text(series: &Series<dyn Kind>, shown: &[usize], expected: &[f32], yours: &[f32]) -> String {
    let mut rows = vec![series.kind.headings()];
    for &index in shown {
        let (expected, yours) = (Some(expected[index]), yours.get(index).copied());
        let cells = match expected.near(&yours, series.tolerance) {
            true => series.kind.cells(expected, rounded(&expected.show())),
            false => series.kind.cells(yours, yours.show()),
        };
        rows.push([vec![index.show()], cells].concat());
    }
    table::columns(&rows)
}

#[track_caller]
fn compare(series: &mut Series<dyn Kind>, input: &[&dyn Show], expected: &[f32], yours: &[f32]) {
    let (mut index, shorter) = (0, expected.len().min(yours.len()));
    while index < shorter && expected[index].near(&yours[index], series.tolerance) {
        index += 1;
    }
    if index == expected.len().max(yours.len()) {
        return;
    }
    let (kind, name) = (&series.kind, test_name());
    let value = |all: &[f32]| table::equation(plain(kind.value()), &all.get(index).copied().show());
    series.cases.fail(&|rule| {
        let Saved(label, path) = kind.save(&name, expected, yours, index);
        Finding::wrong(&kind.advise(rule), &sentence(input))
            .with(Label::FirstAt, &kind.place(index))
            .with(Label::Expected, &value(expected))
            .with(Label::Yours, &value(yours))
            .with_file(label, path)
    });
}
