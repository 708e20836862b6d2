//! Project 3: a paddle, a ball, and a wall of ice to break.

mod art;
mod ball;
mod event;
mod paddle;
mod rink;
mod scene;

use chapter04::FixedStep;
use platform::{App, Key};

use scene::Scene;

/// The world's size, in pixels.
const WIDTH: i32 = 640;
const HEIGHT: i32 = 360;

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Untitled", Scene::new)
        .size(WIDTH, HEIGHT)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right])
}
