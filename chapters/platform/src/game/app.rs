//! A chapter's description of itself.

use super::traits::TickEachFrame;
use crate::{Game, Result, Setup, Timestep};

/// How live play begins. A headless or scripted run always begins at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// With the first frame.
    AtOnce,
    /// Tick 0 and a prompt are shown until the first press, which is tick 1's press.
    OnPress,
    /// The game gets [`Setup::title_screen`] and draws its own prompt. Its ticks before the
    /// first press are not counted, traced or recorded.
    TitleScreen,
}

/// A title, and how to make and run a game.
pub struct App {
    pub(crate) title: &'static str,
    pub(crate) new_game: Box<dyn Fn(Setup) -> Result<Box<dyn Game>>>,
    pub(crate) new_timestep: Box<dyn Fn() -> Box<dyn Timestep>>,
    pub(crate) start: Start,
    pub(crate) keeps_best_score: bool,
}

impl App {
    /// An app that calls `new_game` for each run, starts at once and ticks once a frame.
    pub fn new<G: Game + 'static>(
        title: &'static str,
        new_game: impl Fn(Setup) -> Result<G> + 'static,
    ) -> Self {
        Self {
            title,
            new_game: Box::new(move |setup| Ok(Box::new(new_game(setup)?))),
            new_timestep: Box::new(|| Box::new(TickEachFrame)),
            start: Start::AtOnce,
            keeps_best_score: false,
        }
    }

    /// Calls `new_timestep` for each run, and lets the result decide when to tick.
    pub fn timestep<T: Timestep + 'static>(
        mut self,
        new_timestep: impl Fn() -> T + 'static,
    ) -> Self {
        self.new_timestep = Box::new(move || Box::new(new_timestep()));
        self
    }

    /// Sets how live play begins.
    pub fn start(mut self, start: Start) -> Self {
        self.start = start;
        self
    }

    /// Keeps the highest `score` value seen at a `died:` event, and gives it to each new game
    /// as [`Setup::best`].
    pub fn keep_best_score(mut self) -> Self {
        self.keeps_best_score = true;
        self
    }

    /// The title that the app was given.
    pub fn title(&self) -> &'static str {
        self.title
    }
}
