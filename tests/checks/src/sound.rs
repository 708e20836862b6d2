//! A sound: one number for each sample.

use crate::entry::Label;
use crate::panics::catch;
use crate::phrase::{joined, phrase};
use crate::series::{Kind, Saved, Series};
use crate::show::rounded;
use crate::{wav, words};

/// The width of a snapshot's picture, less one, in letters.
const ACROSS: usize = 32;

/// What the numbers of a sound are. It decides how they are drawn, and how they are played.
#[derive(Clone, Copy)]
pub enum Signal {
    /// A wave, from -1 to 1.
    Level,
    /// A wave, over the range of an `i16`.
    Sample,
    /// A loudness from 0 to 1. It is played on a steady tone.
    Gain,
    /// A pitch in hertz, drawn up to 1,000. It is played as a tone that follows it.
    Pitch,
}

impl Signal {
    fn name(self) -> &'static str {
        match self {
            Signal::Level => words::LEVEL,
            Signal::Sample => words::VALUE,
            Signal::Gain => words::GAIN,
            Signal::Pitch => words::PITCH,
        }
    }

    /// The values at the two sides of a picture.
    fn range(self) -> (f32, f32) {
        match self {
            Signal::Level => (-1.0, 1.0),
            Signal::Sample => (-32_768.0, 32_767.0),
            Signal::Gain => (0.0, 1.0),
            Signal::Pitch => (0.0, 1000.0),
        }
    }

    /// One row of a picture: a bar from 0 to `value`.
    fn bar(self, value: f32) -> String {
        let (low, high) = self.range();
        let column = |value: f32| {
            let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
            (share * ACROSS as f32).round() as usize
        };
        let (zero, end) = (column(0.0), column(value));
        let mut letters = [' '; ACROSS + 1];
        letters[zero.min(end)..=zero.max(end)].fill('-');
        letters[zero] = ':';
        letters[end] = '*';
        format!("|{}|", String::from_iter(letters))
    }
}

/// Compares sounds sample by sample, and keeps a picture of chosen samples as a snapshot.
pub type Sounds = Series<Sound>;

/// What a sound's numbers are, and what a failure says of them.
pub struct Sound {
    signal: Signal,
    explain: fn(usize) -> String,
    diagnose: fn() -> Option<&'static str>,
}

impl Sounds {
    /// `rule` is one sentence in the game's words.
    pub fn new(rule: &str, signal: Signal) -> Sounds {
        let sound = Sound {
            signal,
            explain: |sample| phrase("sample {sample}", &[&sample]),
            diagnose: || None,
        };
        Series::of(rule, sound)
    }

    /// Names the first wrong sample in other words than "sample 12", to give its own input.
    pub fn explain(mut self, explain: fn(usize) -> String) -> Sounds {
        self.kind.explain = explain;
        self
    }

    /// After a failure, `diagnose` tries the learner's code for known mistakes. What it says of one
    /// follows the rule, so the rule itself need guess at none.
    pub fn diagnose(mut self, diagnose: fn() -> Option<&'static str>) -> Sounds {
        self.kind.diagnose = diagnose;
        self
    }
}

impl Kind for Sound {
    fn value(&self) -> &str {
        self.signal.name()
    }

    fn place(&self, sample: usize) -> String {
        (self.explain)(sample)
    }

    /// Time runs down the page.
    fn headings(&self) -> Vec<String> {
        let (low, high) = self.signal.range();
        let scale = format!("{low:<10}{high:>0$}", ACROSS + 3 - 10);
        vec!["sample".into(), self.signal.name().into(), scale]
    }

    fn cells(&self, value: Option<f32>, text: String) -> Vec<String> {
        let bar = value.map_or(String::new(), |value| self.signal.bar(value));
        vec![rounded(&text), bar]
    }

    fn advise(&self, rule: &str) -> String {
        match catch(self.diagnose).ok().flatten() {
            Some(advice) => joined(&[rule.into(), advice.into()], " "),
            None => rule.to_string(),
        }
    }

    fn save(&self, name: &str, expected: &[f32], yours: &[f32], _: usize) -> Saved {
        Saved(Label::Sounds, wav::save(name, self.signal, expected, yours))
    }
}
