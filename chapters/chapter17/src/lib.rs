//! Chapter 17: the finished game.
//!
//! A run goes through three [`State`]s. It scores for each pair [`passed`], the
//! bird has a [`tilt`] and is hit only where it is drawn ([`Poses`]), and a
//! [`Shield`] forgives one mistake.

mod death_effects;
mod loot;
mod pipe_masks;
mod poses;
mod scene;
mod score;
mod screens;
mod shared_art;
mod shield;
mod sparkle;
mod state;

pub use death_effects::{draw_fall, draw_flash};
pub use loot::{Loot, SHIELD};
pub use pipe_masks::PipeMasks;
pub use poses::{Pose, Poses, tilt};
pub use scene::Scene;
pub use score::{Scored, Tally, passed};
pub use screens::Screens;
pub use shared_art::{shield_image, title_image};
pub use shield::Shield;
pub use state::{GUARD_TICKS, State};

use chapter04::FixedStep;
use platform::{App, Key, Start};

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 17: The finished game", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::TitleScreen)
        .action(Key::Space, "flap")
        .keep_best_score()
}
// ANCHOR_END: app
