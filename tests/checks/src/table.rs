//! A rule as a table: one row for each case.

use crate::cases::Cases;
use crate::entry::Label;
use crate::finding::Finding;
use crate::phrase::{joined, phrase, plain, remembered};
use crate::show::{Show, rounded};
use crate::wording::{Kind, Wording};

/// An input or a result that is longer than this gets a line for each part.
const ONE_LINE: usize = 66;

/// Compares results case by case, and keeps the shown rows as a snapshot.
pub struct Table {
    cases: Cases,
    headings: Vec<String>,
    shown: Vec<Vec<String>>,
    tolerance: f64,
}

impl Table {
    /// `rule` is one sentence in the game's words. `inputs` and `result` head the columns.
    /// For a tuple, `result` names each part: "landed, top, speed".
    pub fn new(rule: &str, inputs: &[&str], result: &str) -> Table {
        let headings = inputs.iter().chain([&result]).map(|text| text.to_string());
        Table {
            cases: Cases::new(rule),
            headings: headings.collect(),
            shown: Vec::new(),
            tolerance: crate::TOLERANCE,
        }
    }

    /// How far a fractional number may be from the expected one. Integers must be equal.
    pub fn tolerance(mut self, tolerance: f64) -> Table {
        self.tolerance = tolerance;
        self
    }

    /// Checks a case, and shows its result in the snapshot.
    #[track_caller]
    pub fn row<T: Show>(&mut self, inputs: &[&dyn Show], expected: T, yours: impl FnOnce() -> T) {
        let result = match self.check(inputs, &expected, yours) {
            // Written as the expected value, so that rounding cannot fail the snapshot.
            Ok(yours) if expected.near(&yours, self.tolerance) => rounded(&expected.show()),
            Ok(yours) => yours.show(),
            Err(panicked) => panicked,
        };
        self.keep(inputs, result);
    }

    /// Checks a case that stays out of the snapshot.
    #[track_caller]
    pub fn hidden<T: Show>(
        &mut self,
        inputs: &[&dyn Show],
        expected: T,
        yours: impl FnOnce() -> T,
    ) {
        if !self.cases.have_failed() {
            _ = self.check(inputs, &expected, yours);
        }
    }

    /// Compares the shown rows, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(mut self) {
        if !self.shown.is_empty() {
            self.shown.insert(0, self.headings);
        }
        self.cases.finish(&columns(&self.shown));
    }

    #[track_caller]
    fn check<T: Show>(
        &mut self,
        inputs: &[&dyn Show],
        expected: &T,
        yours: impl FnOnce() -> T,
    ) -> Result<T, String> {
        assert!(
            inputs.len() + 1 == self.headings.len(),
            "a row needs one input for each heading"
        );
        let yours = self
            .cases
            .run(&|| describe(&self.headings, inputs), yours)?;
        if !expected.near(&yours, self.tolerance) {
            self.wrong(inputs, expected, &yours);
        }
        Ok(yours)
    }

    fn keep(&mut self, inputs: &[&dyn Show], result: String) {
        let cells = inputs.iter().map(|input| rounded(&input.show()));
        self.shown.push(cells.chain([result]).collect());
    }

    #[track_caller]
    fn wrong(&mut self, inputs: &[&dyn Show], expected: &dyn Show, yours: &dyn Show) {
        let result = &self.headings[inputs.len()];
        self.cases.fail(&|rule| {
            Finding::wrong(rule, &describe(&self.headings, inputs))
                .with(Label::Expected, &listed(named(result, expected)))
                .with(Label::Yours, &listed(named(result, yours)))
        });
    }
}

fn describe(headings: &[String], inputs: &[&dyn Show]) -> String {
    let mut parts = Vec::new();
    for (heading, input) in headings.iter().zip(inputs) {
        match input.show() {
            text if text.is_empty() => {}
            text if heading == "case" => parts.push(text),
            _ => parts.extend(named(heading, *input)),
        }
    }
    listed(parts)
}

/// `top = 504`, for the value or, if the heading names them, for each of its parts.
/// A tuple that is not there has no part to name, and is plain `none`.
fn named(heading: &str, value: &dyn Show) -> Vec<String> {
    let (names, parts) = (Vec::from_iter(heading.split(", ")), value.parts());
    if names.len() > 1 && parts.is_empty() {
        return vec![value.show()];
    }
    if names.len() != parts.len() {
        return vec![equation(plain(heading), &value.show())];
    }
    let name = |index| match names.len() {
        1 => plain(heading),
        _ => Wording::of(Kind::Name(index), heading),
    };
    let named = |(index, part): (usize, String)| equation(name(index), &part);
    parts.into_iter().enumerate().map(named).collect()
}

/// `top = 504`.
pub(crate) fn equation(name: Wording, value: &str) -> String {
    remembered(Wording::new(
        Kind::Separator,
        " = ",
        vec![name, plain(value)],
    ))
}

fn listed(parts: Vec<String>) -> String {
    // A phrase, so that a language whose parts have commas of their own can use a stronger mark.
    let add = |earlier: String, next: String| phrase("{earlier}, {next}", &[&earlier, &next]);
    let one_line = parts.iter().cloned().reduce(add).unwrap_or_default();
    if one_line.len() <= ONE_LINE {
        one_line
    } else {
        joined(&parts, "\n")
    }
}

/// Lines cells up in columns, three spaces apart.
pub(crate) fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            line += &format!("{cell:<0$}   ", width(column));
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}
