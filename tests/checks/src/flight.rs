//! A flight: one number for each tick.

use crate::cases::Cases;
use crate::entry::Label;
use crate::finding::Finding;
use crate::show::{Show, rounded, sentence};
use crate::snapshot::test_name;
use crate::{panels, table};

/// Compares flights tick by tick, and keeps chosen ticks as a snapshot.
///
/// A flight's index is its tick, so it begins with the value before the first tick.
pub struct Flights {
    cases: Cases,
    shown: Vec<String>,
    value: String,
    tolerance: f64,
}

impl Flights {
    /// `rule` is one sentence in the game's words. `value` names the number, such as "top".
    pub fn new(rule: &str, value: &str) -> Flights {
        Flights {
            cases: Cases::new(rule),
            shown: Vec::new(),
            value: value.to_string(),
            tolerance: crate::TOLERANCE,
        }
    }

    /// How far a value may be from the expected one.
    pub fn tolerance(mut self, tolerance: f64) -> Flights {
        self.tolerance = tolerance;
        self
    }

    /// Checks every tick of a flight, and shows `shown_ticks` in the snapshot.
    #[track_caller]
    pub fn row(
        &mut self,
        input: &[&dyn Show],
        shown_ticks: &[usize],
        expected: &[f32],
        yours: impl FnOnce() -> Vec<f32>,
    ) {
        let text = match self.cases.run(&|| sentence(input), yours) {
            Ok(yours) => {
                self.compare(input, expected, &yours);
                self.text(shown_ticks, expected, &yours)
            }
            Err(panicked) => panicked + "\n",
        };
        self.shown
            .push(format!("{}\n{text}", rounded(&sentence(input))));
    }

    /// Checks every tick of a flight that stays out of the snapshot.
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
            self.compare(input, expected, &yours);
        }
    }

    /// Compares the shown ticks, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(self) {
        self.cases.finish(&self.shown.join("\n"));
    }

    fn agree(&self, tick: usize, expected: &[f32], yours: &[f32]) -> bool {
        let (expected, yours) = (expected.get(tick).copied(), yours.get(tick).copied());
        expected.near(&yours, self.tolerance)
    }

    /// `yours` as a table. A value within the tolerance is written as the expected one.
    fn text(&self, ticks: &[usize], expected: &[f32], yours: &[f32]) -> String {
        let mut rows = vec![vec!["tick".to_string(), self.value.clone()]];
        for &tick in ticks {
            let value = match self.agree(tick, expected, yours) {
                true => rounded(&expected[tick].show()),
                false => yours.get(tick).copied().show(),
            };
            rows.push(vec![tick.show(), value]);
        }
        table::columns(&rows)
    }

    #[track_caller]
    fn compare(&mut self, input: &[&dyn Show], expected: &[f32], yours: &[f32]) {
        let mut ticks = 0..expected.len().max(yours.len());
        let Some(tick) = ticks.find(|&tick| !self.agree(tick, expected, yours)) else {
            return;
        };
        let value =
            |flight: &[f32]| format!("{} = {}", self.value, flight.get(tick).copied().show());
        let name = test_name();
        self.cases.fail(&|rule| {
            let picture = panels::of_flights(expected, yours, tick);
            Finding::wrong(rule, &sentence(input))
                .with(Label::FirstAt, &format!("tick {tick}"))
                .with(Label::Expected, &value(expected))
                .with(Label::Yours, &value(yours))
                .with_file(Label::Picture, panels::save(&name, &picture))
        });
    }
}
