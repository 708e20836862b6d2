//! Chapter 03: input and the loop.
//!
//! A game reads input, changes its state and draws, over and over. Here a
//! click chooses a target ([`choose_target`]), and each frame takes the bird
//! one step closer ([`move_towards`]).

mod flyer;
mod movement;
mod scene;
mod target;

pub use flyer::Flyer;
pub use movement::move_towards;
pub use scene::Scene;
pub use target::choose_target;

use platform::App;

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 03: Input and the loop", Scene::new)
}
