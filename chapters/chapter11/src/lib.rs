//! Chapter 11: the object pool.
//!
//! [`Pipes`] removes each pair that has left the screen, keeps it in a
//! [`Pool`], and sends it round again after a full [`reset`].

mod pipes;
mod pool;
mod scene;

pub use pipes::{Pipes, reset, retire};
pub use pool::Pool;
pub use scene::Scene;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 11: The object pool", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
