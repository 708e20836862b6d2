//! How a session is to be played.

use crate::Script;

/// How a [`Session`](crate::Session) is to be played. The default is live play on seed 0.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The first run's course. A script's own `seed` takes its place.
    pub seed: u64,
    /// Whether each later run gets another seed.
    pub vary_seed: bool,
    /// The best score so far. A script's own `best` takes its place.
    pub best: u32,
    /// The input to play, or `None` for live play. A script never waits for a press.
    pub script: Option<Script>,
    /// A run takes no more ticks than this.
    pub tick_limit: Option<u64>,
    /// Whether to fill [`Session::trace`](crate::Session::trace).
    pub trace: bool,
    /// Whether to keep what the player does for [`Session::recording`](crate::Session::recording).
    pub record: bool,
}

impl Options {
    /// Plays `script` on this course.
    pub fn scripted(seed: u64, script: Script) -> Self {
        Self {
            seed,
            script: Some(script),
            ..Self::default()
        }
    }
}
