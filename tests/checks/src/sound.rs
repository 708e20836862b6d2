//! A sound: one number for each sample.

use crate::cases::Cases;
use crate::entry::Label;
use crate::finding::Finding;
use crate::panics::catch;
use crate::show::{Show, rounded, sentence};
use crate::snapshot::test_name;
use crate::{table, wav};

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
            Signal::Level => "level",
            Signal::Sample => "value",
            Signal::Gain => "gain",
            Signal::Pitch => "pitch",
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
pub struct Sounds {
    cases: Cases,
    shown: Vec<String>,
    signal: Signal,
    tolerance: f64,
    explain: fn(usize) -> String,
    diagnose: fn() -> Option<&'static str>,
}

impl Sounds {
    /// `rule` is one sentence in the game's words.
    pub fn new(rule: &str, signal: Signal) -> Sounds {
        Sounds {
            cases: Cases::new(rule),
            shown: Vec::new(),
            signal,
            tolerance: crate::TOLERANCE,
            explain: |sample| format!("sample {sample}"),
            diagnose: || None,
        }
    }

    /// How far a value may be from the expected one.
    pub fn tolerance(mut self, tolerance: f64) -> Sounds {
        self.tolerance = tolerance;
        self
    }

    /// Names the first wrong sample in other words than "sample 12", to give its own input.
    pub fn explain(mut self, explain: fn(usize) -> String) -> Sounds {
        self.explain = explain;
        self
    }

    /// After a failure, `diagnose` tries the learner's code for known mistakes. What it says of one
    /// follows the rule, so the rule itself need guess at none.
    pub fn diagnose(mut self, diagnose: fn() -> Option<&'static str>) -> Sounds {
        self.diagnose = diagnose;
        self
    }

    /// Checks every sample of a sound, and shows `shown_samples` in the snapshot.
    #[track_caller]
    pub fn row(
        &mut self,
        input: &[&dyn Show],
        shown_samples: &[usize],
        expected: &[f32],
        yours: impl FnOnce() -> Vec<f32>,
    ) {
        let text = match self.cases.run(&|| sentence(input), yours) {
            Ok(yours) => {
                self.compare(input, expected, &yours);
                self.text(shown_samples, expected, &yours)
            }
            Err(panicked) => panicked + "\n",
        };
        self.shown.push(format!("{}\n{text}", sentence(input)));
    }

    /// Checks every sample of a sound that stays out of the snapshot.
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

    /// Compares the shown samples, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(self) {
        self.cases.finish(&self.shown.join("\n"));
    }

    fn agree(&self, sample: usize, expected: &[f32], yours: &[f32]) -> bool {
        let pair = expected.get(sample).zip(yours.get(sample));
        pair.is_some_and(|(expected, yours)| expected.near(yours, self.tolerance))
    }

    /// `yours`, with time running down. A value within the tolerance is shown as the expected one.
    fn text(&self, samples: &[usize], expected: &[f32], yours: &[f32]) -> String {
        let (low, high) = self.signal.range();
        let scale = format!("{low:<10}{high:>0$}", ACROSS + 3 - 10);
        let mut rows = vec![vec!["sample".into(), self.signal.name().into(), scale]];
        for &sample in samples {
            let value = match self.agree(sample, expected, yours) {
                true => Some(expected[sample]),
                false => yours.get(sample).copied(),
            };
            let bar = value.map_or(String::new(), |value| self.signal.bar(value));
            rows.push(vec![sample.show(), rounded(&value.show()), bar]);
        }
        table::columns(&rows)
    }

    #[track_caller]
    fn compare(&mut self, input: &[&dyn Show], expected: &[f32], yours: &[f32]) {
        let mut samples = 0..expected.len().max(yours.len());
        let Some(sample) = samples.find(|&sample| !self.agree(sample, expected, yours)) else {
            return;
        };
        let (name, signal, place) = (test_name(), self.signal, (self.explain)(sample));
        let value =
            |sound: &[f32]| format!("{} = {}", signal.name(), sound.get(sample).copied().show());
        let diagnose = self.diagnose;
        self.cases.fail(&|rule| {
            let advice = catch(diagnose).ok().flatten().unwrap_or_default();
            Finding::wrong(format!("{rule} {advice}").trim_end(), &sentence(input))
                .with(Label::FirstAt, &place)
                .with(Label::Expected, &value(expected))
                .with(Label::Yours, &value(yours))
                .with_file(Label::Sounds, wav::save(&name, signal, expected, yours))
        });
    }
}
