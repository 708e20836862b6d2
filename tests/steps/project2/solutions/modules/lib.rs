//! Project 2: a fox runs through a wood.

mod fox;
mod obstacle;
mod scene;
mod trail;
mod wood;

use chapter04::FixedStep;
use platform::{App, Start};

const GROUND: f32 = 222.0;

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Fox run", scene::Scene::new)
        .size(480, 270)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .prompt("Space to jump")
        .keep_best_score()
}
