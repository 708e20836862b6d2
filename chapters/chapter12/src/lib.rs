//! Chapter 12: death.
//!
//! The bird stops on the death line ([`land`]) and collides with pipes
//! ([`overlaps`], [`hits_pair`]). Either sends a [`Death`] through [`Events`],
//! and the [`Pause`] that reads it stops the game.

mod banner;
mod collision;
mod death;
mod death_line;
mod events;
mod pause;
mod pipe_hit;
mod scene;

pub use banner::draw_banner;
pub use collision::{overlaps, spans_overlap};
pub use death::{Death, announce_death};
pub use death_line::{DEATH_LINE, land};
pub use events::Events;
pub use pause::Pause;
pub use pipe_hit::{hits_any_pair, hits_pair, world_box};
pub use scene::Scene;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 12: Death", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
