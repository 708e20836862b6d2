//! Project 1: catch the firefly as often as you can in twenty seconds.

mod disc;
mod firefly;
mod garden;
mod hud;
mod scene;

use chapter04::FixedStep;
use platform::{App, Start};

use scene::Scene;

// ANCHOR: app
/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Firefly", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .prompt("Click the firefly")
        .touch_prompt("Tap the firefly")
        .tap_to_restart()
}
// ANCHOR_END: app
