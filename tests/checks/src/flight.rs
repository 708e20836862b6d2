//! A flight: one number for each tick.

use crate::cases::Cases;
use crate::failure::report;
use crate::show::{Show, sentence};
use crate::snapshot::test_name;
use crate::{panels, table};

/// Compares flights tick by tick, and keeps chosen ticks as a snapshot.
///
/// A flight's index is its tick, so it begins with the value before the first tick.
pub struct Flights {
    cases: Cases,
    value: String,
    tolerance: f64,
}

impl Flights {
    /// `rule` is one sentence in the game's words. `value` names the number, such as "top".
    pub fn new(rule: &str, value: &str) -> Flights {
        Flights {
            cases: Cases::new(rule),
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
        self.hidden(input, expected, yours);
        self.keep(input, shown_ticks, expected);
    }

    /// Checks every tick of a flight that stays out of the snapshot.
    #[track_caller]
    pub fn hidden(
        &mut self,
        input: &[&dyn Show],
        expected: &[f32],
        yours: impl FnOnce() -> Vec<f32>,
    ) {
        let yours = self.cases.run(input, yours);
        self.compare(input, expected, &yours);
    }

    /// Compares the shown ticks, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(self) {
        self.cases.finish();
    }

    fn keep(&mut self, input: &[&dyn Show], ticks: &[usize], flight: &[f32]) {
        let mut rows = vec![vec!["tick".to_string(), self.value.clone()]];
        rows.extend(
            ticks
                .iter()
                .map(|&tick| vec![tick.show(), flight[tick].show()]),
        );
        self.cases.show(input, &table::columns(&rows));
    }

    #[track_caller]
    fn compare(&self, input: &[&dyn Show], expected: &[f32], yours: &[f32]) {
        let differs = |&tick: &usize| {
            !expected
                .get(tick)
                .copied()
                .near(&yours.get(tick).copied(), self.tolerance)
        };
        let Some(tick) = (0..expected.len().max(yours.len())).find(differs) else {
            return;
        };
        let value =
            |flight: &[f32]| format!("{} = {}", self.value, flight.get(tick).copied().show());
        let picture = panels::of_flights(expected, yours, tick);
        report(
            &self.cases.rule,
            &[
                ("input", &sentence(input)),
                ("first at", &format!("tick {tick}")),
                ("expected", &value(expected)),
                ("yours", &value(yours)),
                ("picture", &panels::save(&test_name(), &picture)),
            ],
        );
    }
}
