//! Chapter 10: pipes.
//!
//! A [`Timer`] says when, a seeded generator says where the [`Gap`] is, and
//! together they are a [`Course`]. Each gap becomes a [`PipePair`]: a node with
//! two pipes as its children. None is ever removed, so this chapter leaks.

mod art;
mod course;
mod gap;
mod pair;
mod pipe;
mod scene;
mod timer;

pub use art::PipeArt;
pub use course::Course;
pub use gap::{Gap, Generator};
pub use pair::PipePair;
pub use pipe::{PIPE_SIZE, Pipe};
pub use scene::Scene;
pub use timer::Timer;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 10: Pipes", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
