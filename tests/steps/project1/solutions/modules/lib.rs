//! Project 1: catch the firefly before the clock runs down.

mod clock;
mod firefly;
mod picture;
mod scene;

use chapter04::FixedStep;
use platform::{App, Start};

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Firefly", |_setup| Ok(scene::Scene::new()))
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .prompt("Click the firefly")
}
