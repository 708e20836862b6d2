//! Project 2: a fox runs through a wood, over stumps and rivers and under crows.

mod event;
mod fox;
mod hud;
mod obstacle;
mod scene;
mod scenery;
mod trail;

use chapter04::FixedStep;
use platform::{App, Key, Start};

use scene::Scene;

// ANCHOR: app
/// The world's size, in pixels.
const WIDTH: i32 = 480;
const HEIGHT: i32 = 270;
/// The y of the top of the ground.
const GROUND: f32 = 222.0;

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Fox run", Scene::new)
        .size(WIDTH, HEIGHT)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "jump")
        .tap_to_restart()
        .keep_best_score()
}
// ANCHOR_END: app
