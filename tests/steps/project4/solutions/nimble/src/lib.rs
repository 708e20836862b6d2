//! Cave Hopper: a very fast, springy frog in a small picture. It can jump again
//! in the air, but only once, and kick off a wall, but only away from it. In each
//! of four caves, chosen from a menu, it must fetch the key that opens the goal.

mod art;
mod cave;
mod frog;
mod progress;
mod scene;

use chapter04::FixedStep;
use platform::{App, Key};

use scene::Scene;

const WIDTH: i32 = 256;
const HEIGHT: i32 = 144;

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::with_save("Cave Hopper", |_setup, saved| Scene::new(saved))
        .size(WIDTH, HEIGHT)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right, Key::Space, Key::Escape])
        .action(Key::Space, "jump")
        .action(Key::Escape, "pause")
}
