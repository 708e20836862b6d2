//! What a game gives the platform.

use crate::{Canvas, Input, Report, Tick};
use std::time::Duration;

/// A game, as the platform sees it.
pub trait Game {
    // ANCHOR: game
    /// Moves the world on by one step.
    fn tick(&mut self, _input: &Input) {}

    /// Paints the world as it is now.
    fn draw(&self, canvas: &mut Canvas);

    /// Describes the world as it is now, and the events of the last tick.
    fn inspect(&self, report: &mut Report);

    /// Whether the platform should replace this game with a new one.
    fn wants_restart(&self) -> bool {
        false
    }
    // ANCHOR_END: game

    /// Moves the world on by one step, for a game that needs held keys, the pointer or sound.
    /// Write this or [`Game::tick`]: the platform calls only this one.
    fn on_tick(&mut self, tick: &mut Tick) {
        self.tick(&tick.input());
    }
}

// ANCHOR: timestep
/// Decides how many ticks a frame is worth.
pub trait Timestep {
    /// Called once for each frame, `elapsed` after the one before.
    fn frame(&mut self, game: &mut dyn Game, input: &Input, elapsed: Duration);
}
// ANCHOR_END: timestep

/// The timestep of an app that names none: a faster display makes a faster game.
pub(crate) struct TickEachFrame;

impl Timestep for TickEachFrame {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, _elapsed: Duration) {
        game.tick(input);
    }
}

/// Everything from outside that a new game may depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Chooses the course.
    pub seed: u64,
    /// The best score so far.
    pub best: u32,
    /// Whether to open on a title screen, and not in play.
    pub title_screen: bool,
}

impl Setup {
    /// A game on this course, in play, with no best score.
    pub const fn seeded(seed: u64) -> Self {
        Self {
            seed,
            best: 0,
            title_screen: false,
        }
    }
}
