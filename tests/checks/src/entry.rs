//! What a check tells `cargo learn`. The tool takes in this same file, so the two cannot disagree.
//!
//! The tool names a file in [`VARIABLE`]. A check adds entries to it, each a key and a text, and
//! each of those ended by a zero byte.

// The checks use the half that writes, and the tool the half that reads.
#![allow(dead_code)]

pub(crate) const VARIABLE: &str = "FLEDGLING_FINDINGS";

/// In the folder of a project that the learner designs: the snapshot of its measurements.
pub(crate) const MEASURED: &str = "snapshots/measured.snap";
/// In the same folder: the runs that they have kept.
pub(crate) const RUNS: &str = "runs";

/// What an entry's text is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entry {
    /// The file name of a snapshot that was compared, and is the same.
    Matched,
    /// For a pass: a sentence about what a project's check could not judge.
    Unjudged,
    /// For a pass: a PNG of a project's frames, with their reported boxes.
    Overview,
    /// The text of the snapshot that is the learner's to accept.
    Measured,
    /// What is wrong with the check itself.
    Damaged,
    /// The rule of a case that gave another result. Its details follow.
    Wrong,
    /// The rule of a case that panicked. Its details follow.
    Panicked,
    Detail(Label),
    /// The number of the tick that the replay of a [`Label::Script`] opens on.
    OpensAt,
    /// What the text of the entry before was made of.
    Wording,
}

/// What one detail of a failure is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// The case.
    Input,
    /// The first tick, pixel or sample that differs.
    FirstAt,
    /// How a project's game stood on the tick before.
    Before,
    /// The right result.
    Expected,
    /// The learner's result.
    Yours,
    /// Both pictures, as text.
    Drawn,
    /// A PNG file.
    Picture,
    /// WAV files, one on each line.
    Sounds,
    /// A file that replays the case.
    Script,
    /// Why one of those files could not be written.
    Unsaved,
    /// A panic's message.
    Panicked,
    /// A plain assertion's message.
    Failed,
    /// The file, line and column of either.
    At,
}

impl Label {
    /// Whether its text is the check's own words, and not a path or a panic's message.
    pub(crate) fn is_worded(self) -> bool {
        use Label::{Before, Drawn, Expected, FirstAt, Input, Yours};
        [Input, FirstAt, Before, Expected, Yours, Drawn].contains(&self)
    }
}

/// A label's key is also its field in `cargo learn check --json`.
const KEYS: [(Entry, &str); 22] = [
    (Entry::Matched, "matched"),
    (Entry::Unjudged, "unjudged"),
    (Entry::Overview, "overview"),
    (Entry::Measured, "measured"),
    (Entry::Damaged, "damaged"),
    (Entry::Wrong, "wrong_case"),
    (Entry::Panicked, "panicked_case"),
    (Entry::OpensAt, "seek"),
    (Entry::Wording, "wording"),
    (Entry::Detail(Label::Input), "input"),
    (Entry::Detail(Label::FirstAt), "first_at"),
    (Entry::Detail(Label::Before), "before"),
    (Entry::Detail(Label::Expected), "expected"),
    (Entry::Detail(Label::Yours), "yours"),
    (Entry::Detail(Label::Drawn), "drawn"),
    (Entry::Detail(Label::Picture), "picture"),
    (Entry::Detail(Label::Sounds), "sounds"),
    (Entry::Detail(Label::Script), "script"),
    (Entry::Detail(Label::Unsaved), "unsaved"),
    (Entry::Detail(Label::Panicked), "panicked"),
    (Entry::Detail(Label::Failed), "failed"),
    (Entry::Detail(Label::At), "at"),
];

impl Entry {
    pub(crate) fn key(self) -> &'static str {
        let found = KEYS.iter().find(|(entry, _)| *entry == self);
        found.expect("every entry has a key").1
    }

    pub(crate) fn written(self, text: &str) -> String {
        format!("{}\0{}\0", self.key(), text.replace('\0', " "))
    }

    /// Every entry of a file, with its text.
    pub(crate) fn read_all(file: &str) -> Vec<(Entry, String)> {
        let (mut entries, mut fields) = (Vec::new(), file.split('\0'));
        while let (Some(key), Some(text)) = (fields.next(), fields.next()) {
            let known = KEYS.iter().find(|(_, known)| *known == key);
            entries.extend(known.map(|&(entry, _)| (entry, text.to_string())));
        }
        entries
    }
}
