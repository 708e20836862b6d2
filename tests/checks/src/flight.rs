//! A flight: one number for each tick.

use crate::entry::Label;
use crate::panels;
use crate::phrase::phrase;
use crate::series::{Kind, Saved, Series};

/// Compares flights tick by tick, and keeps chosen ticks as a snapshot.
///
/// A flight's index is its tick, so it begins with the value before the first tick.
pub type Flights = Series<Flight>;

/// The name of a flight's number.
pub struct Flight(String);

impl Flights {
    /// `rule` is one sentence in the game's words. `value` names the number, such as "top".
    pub fn new(rule: &str, value: &str) -> Flights {
        Series::of(rule, Flight(value.to_string()))
    }
}

impl Kind for Flight {
    fn value(&self) -> &str {
        &self.0
    }

    fn place(&self, tick: usize) -> String {
        phrase("tick {tick}", &[&tick])
    }

    fn headings(&self) -> Vec<String> {
        vec!["tick".to_string(), self.0.clone()]
    }

    fn cells(&self, _: Option<f32>, text: String) -> Vec<String> {
        vec![text]
    }

    fn save(&self, name: &str, expected: &[f32], yours: &[f32], tick: usize) -> Saved {
        let picture = panels::of_flights(expected, yours, tick);
        Saved(Label::Picture, panels::save(name, &picture))
    }
}
