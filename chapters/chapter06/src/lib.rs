//! Chapter 06: game objects.
//!
//! Everything in the game is made, updated, drawn and dropped. One trait says
//! so ([`GameObject`]), and a [`Stage`] runs any mix of objects without knowing
//! what they are: here a [`Feather`] or a hovering bird.

// ANCHOR: parts
mod feather;
mod game_object;
mod hoverer;
mod scene;
mod stage;

pub use feather::Feather;
pub use game_object::GameObject;
pub use scene::Scene;
pub use stage::Stage;
// ANCHOR_END: parts

use chapter04::FixedStep;
use platform::App;

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 06: Game objects", Scene::new).timestep(FixedStep::new)
}
