//! Changing a game while it runs, for `cargo learn watch`.
//!
//! The game's program is started in several parts, which `FLEDGLING_WATCH` names:
//!
//! - The **keeper** has the window and a copy of the run, and calls none of the game. It lasts for
//!   as long as the watch, so the window stays where it is.
//! - The **player** is the usual loop, with pipes to the keeper in place of a window. Each save
//!   replaces it with one that seeks to the same tick. So a panic or an endless loop loses nothing.
//! - The **twin** replays the same run beside it, to find out whether the two agree.
//! - The **scout** follows a player that has died without a word, as one does whose stack overflows.
//!   It replays the run, and names each tick before it plays it.
//!
//! `cargo learn` writes a line to the keeper's standard input for each order: `play PATH` for a new
//! build, `broken` when the code does not compile, and `afresh`. Closing that input ends it all.

mod child;
mod keeper;
mod notes;
mod player;
mod scribe;
mod wire;

use crate::hosts::desktop::flags::Flags;
use crate::{App, Result, Script};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const VARIABLE: &str = "FLEDGLING_WATCH";
/// For a player that is no longer wanted: time enough to store a score and a saved game.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Keeper,
    Player,
    Twin,
    Scout,
}

impl Part {
    /// The part that this process has, if it is watched.
    pub fn of_this_process() -> Option<Self> {
        let name = std::env::var(VARIABLE).ok()?;
        let parts = [Self::Keeper, Self::Player, Self::Twin, Self::Scout];
        parts.into_iter().find(|part| part.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Keeper => "keeper",
            Self::Player => "player",
            Self::Twin => "twin",
            Self::Scout => "scout",
        }
    }
}

pub fn play_part(part: Part, app: App, flags: Flags, script: Option<Script>) -> Result<()> {
    match part {
        Part::Keeper => keeper::keep(&app, &flags, script),
        Part::Player => player::be_player(app, flags),
        Part::Twin | Part::Scout => player::replay(app, part),
    }
}

/// Starts a thread. With its work in a box, a first build compiles the code for that only once.
fn spawn(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::spawn(Box::new(work) as Box<dyn FnOnce() + Send>)
}
