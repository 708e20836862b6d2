//! A rule as a table: one row for each case.

use crate::failure::{Tally, catch, report};
use crate::show::Show;
use crate::snapshot::snapshot_of_passed;

/// Compares results case by case, and keeps the shown rows as a snapshot.
pub struct Table {
    rule: String,
    /// The headings, then the shown rows.
    rows: Vec<Vec<String>>,
    tolerance: f64,
    tally: Tally,
}

impl Table {
    /// `rule` is one sentence in the game's words. `inputs` and `result` head the columns.
    pub fn new(rule: &str, inputs: &[&str], result: &str) -> Table {
        let headings = inputs.iter().chain([&result]).map(|text| text.to_string());
        Table {
            rule: rule.to_string(),
            rows: vec![headings.collect()],
            tolerance: crate::TOLERANCE,
            tally: Tally::default(),
        }
    }

    /// How far a fractional number may be from the expected one. Integers must be equal.
    pub fn tolerance(mut self, tolerance: f64) -> Table {
        self.tolerance = tolerance;
        self
    }

    /// Checks a case, and shows it in the snapshot.
    #[track_caller]
    pub fn row<T: Show>(&mut self, inputs: &[&dyn Show], expected: T, yours: impl FnOnce() -> T) {
        // A result within the tolerance is recorded as the expected value, so
        // that rounding cannot fail it.
        self.keep(inputs, &expected);
        self.hidden(inputs, expected, yours);
    }

    /// Checks a case that stays out of the snapshot.
    #[track_caller]
    pub fn hidden<T: Show>(
        &mut self,
        inputs: &[&dyn Show],
        expected: T,
        yours: impl FnOnce() -> T,
    ) {
        self.count(inputs);
        match catch(yours) {
            Ok(yours) if expected.near(&yours, self.tolerance) => {}
            Ok(yours) => self.wrong(inputs, &expected, &yours),
            Err(panicked) => panicked.report(&self.rule, &self.describe(inputs)),
        }
    }

    /// Compares the shown rows, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(mut self) {
        self.tally.finish();
        if self.rows.len() > 1 {
            snapshot_of_passed(&self.rule, &columns(&self.rows));
        }
    }

    #[track_caller]
    fn count(&mut self, inputs: &[&dyn Show]) {
        assert_eq!(
            inputs.len() + 1,
            self.rows[0].len(),
            "a row needs one input for each heading"
        );
        self.tally.cases += 1;
    }

    fn keep(&mut self, inputs: &[&dyn Show], result: &dyn Show) {
        let cells = inputs.iter().map(|input| input.show());
        self.rows.push(cells.chain([result.show()]).collect());
    }

    fn describe(&self, inputs: &[&dyn Show]) -> String {
        let mut lines = Vec::new();
        for (heading, input) in self.rows[0].iter().zip(inputs) {
            match (heading.as_str(), input.show()) {
                (_, text) if text.is_empty() => {}
                ("case", text) => lines.push(text),
                (_, text) => lines.push(format!("{heading} = {text}")),
            }
        }
        let one_line = lines.join(", ");
        if one_line.len() <= 66 {
            one_line
        } else {
            lines.join("\n")
        }
    }

    #[track_caller]
    fn wrong(&self, inputs: &[&dyn Show], expected: &dyn Show, yours: &dyn Show) -> ! {
        let result = &self.rows[0][inputs.len()];
        report(
            &self.rule,
            &[
                ("input", &self.describe(inputs)),
                ("expected", &format!("{result} = {}", expected.show())),
                ("yours", &format!("{result} = {}", yours.show())),
            ],
        );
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
