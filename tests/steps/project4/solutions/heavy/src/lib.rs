//! Ten Tonne: a heavy, deliberate platformer. You are a mining robot whose
//! landings stun slimes, but only after a long fall, and a tunnel leaves no room
//! to jump. It is slow to start and to stop, crouches before each jump, and has
//! three hit points. The camera flips a screen at a time.

mod art;
mod camera;
mod event;
mod level;
mod robot;
mod scene;
mod slime;

use chapter04::FixedStep;
use platform::{App, Key, Start, Vec2};

/// The size of the picture, in pixels.
const PICTURE: Vec2 = Vec2::new(640.0, 360.0);

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::with_save("Ten Tonne", |_setup, saved| scene::Scene::new(saved))
        .size(PICTURE.x as i32, PICTURE.y as i32)
        .keys(&[Key::Left, Key::Right, Key::Space])
        .action(Key::Space, "jump")
        .timestep(FixedStep::new)
        .sound()
        .start(Start::OnPress)
        .prompt("Arrows to walk. Hold Space to jump, and press it early")
}
