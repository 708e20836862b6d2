//! Checks of a project, which know a game only by its `app()`: presses and keys in, report,
//! picture and sound out.
//!
//! A project states the rules a second time, as a [`Model`], which plays beside the
//! learner's game. A [`Bot`] gives both the same input.
//!
//! | To see that | Use |
//! |---|---|
//! | the game reports what the model does, tick by tick | [`Playtest`], with a [`Watch`] for each thing compared |
//! | the world has its size, and every pixel is painted | [`expect_whole_frames`] |
//! | the game has a fixed timestep | [`expect_fixed_timestep`] |
//! | a random choice has the chance that the rules give | [`weigh`], on [`scattered_seeds`] |
//! | a thing is drawn where it is reported | [`Sightings`] and [`look_for`], or [`expect_glimpses`] for many moments |
//! | a number reaches the picture, a shake ends or a sound is heard | [`Play`], and [`difference`] |
//! | the learner looks at what no check can judge | [`Overview`] and [`unjudged`] |
//! | the learner reads what their own design measures | [`measured`] |
//! | a level that they designed can be won | [`kept_runs`] |
//! | a game whose rules are the learner's own does what any good one does | [`Trial`] |
//! | a long check of a game with sound is quick | [`without_sound`] |
//!
//! A picture is judged beside that of a *twin*: a second run of the same game, which differs in the
//! one thing that is looked for. Glows, weather and moving scenery are then the same in both.
//!
//! A milestone's checks must pass both for a game that stops there and for the finished one. So
//! they watch only what the milestones so far report, and end each run before a later rule can
//! change any of that. Whatever is not watched is the learner's own affair.

mod bot;
mod chance;
pub mod difference;
mod evidence;
mod frames;
mod glimpses;
mod overview;
mod own_design;
mod play;
mod playtest;
mod run;
mod sightings;
mod soundless;
mod standing_out;
mod trial;
mod twin;
mod watch;
mod words;

pub use bot::{Action, Bot, Expected};
pub use chance::{Evidence, scattered_seeds, weigh};
pub use evidence::Suspicion;
pub use frames::{expect_fixed_timestep, expect_painted, expect_whole_frames};
pub use glimpses::{Moment, expect_glimpses};
pub use overview::{Overview, unjudged};
pub use own_design::{KeptRun, kept_runs, measured};
pub use play::Play;
pub use playtest::Playtest;
pub use sightings::{Choice, Sightings, is_hidden, look_for};
pub use soundless::without_sound;
pub use trial::Trial;
pub use watch::Watch;

use platform::{App, Input, Key, Report};

/// A game to check, and its rules.
pub struct Project {
    /// The learner's `app`.
    pub app: fn() -> App,
    /// Makes the model, at tick 0.
    pub model: fn() -> Box<dyn Model>,
    /// The label of every box that the rules name.
    pub labels: &'static [&'static str],
}

/// The rules of the finished game, written without the reference's code.
pub trait Model {
    /// Says which keys are down on the coming tick. A game of one button need not listen.
    fn hold(&mut self, _keys: &[Key]) {}

    /// One tick. `yours` is the game's report after the same tick: read from it only what the
    /// rules leave to chance or to rounding, and refuse a choice that they do not allow.
    fn tick(&mut self, input: &Input, yours: &Report) -> Result<(), Mismatch>;

    /// What the game should report. Anything more that a bot needs can go in too.
    fn inspect(&self, report: &mut Report);
}

/// How a game differs from its rules, in words.
pub struct Mismatch {
    /// What the rules allow.
    pub expected: String,
    /// What the game did.
    pub yours: String,
}
