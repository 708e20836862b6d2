//! Project 4: a robot crosses the rooftops before the sun goes down.

mod art;
mod dash;
mod effects;
mod event;
mod gems;
mod hud;
mod level;
mod progress;
mod robot;
mod scene;

use chapter04::FixedStep;
use platform::{App, Key, Start, Vec2};

use scene::Scene;

// ANCHOR: app
/// The picture's size, in pixels.
const PICTURE: Vec2 = Vec2::new(384.0, 216.0);

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::with_save("Sundown", Scene::new)
        .size(PICTURE.x as i32, PICTURE.y as i32)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right, Key::Space, Key::X])
        .sound()
        .action(Key::Space, "jump")
        .action(Key::X, "dash")
        .start(Start::OnPress)
        .prompt_heading("Sundown")
        .prompt("Arrows to run, Space to jump, X to dash")
}
// ANCHOR_END: app
