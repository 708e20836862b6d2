//! Project 3: a paddle, a ball, and a wall of ice to break.

mod art;
mod ball;
mod effects;
mod event;
mod hud;
mod paddle;
mod rink;
mod scene;
mod stars;

use chapter04::FixedStep;
use platform::{App, Key, Start};

use scene::Scene;

// ANCHOR: app
/// The world's size, in pixels.
const WIDTH: i32 = 640;
const HEIGHT: i32 = 360;

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Icebreaker", Scene::new)
        .size(WIDTH, HEIGHT)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right])
        .sound()
        .start(Start::OnPress)
        .action(Key::Space, "serve")
        .prompt("Arrows to move, Space to serve")
        .keep_best_score()
}
// ANCHOR_END: app
