//! Chapter 16: tunnelling.
//!
//! A small fast thing can be on one side of the bird at one tick and on the
//! other side at the next. A swept test asks *when* two boxes touch: on one
//! axis ([`touch_times`]), and then on both ([`time_of_impact`]).

mod axis;
mod flyby;
mod gnat;
mod gnat_art;
mod scene;
mod sweep;

pub use axis::{Times, touch_times};
pub use gnat::{GNAT, draw_streak, gnat_impact};
pub use gnat_art::gnat_image;
pub use scene::Scene;
pub use sweep::time_of_impact;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 16: Tunnelling", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
