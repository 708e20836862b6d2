//! Thistledown: a slow, dreamy climb in a tall picture. You are a seed who can glide, and ride
//! the wind upwards, but only for two seconds between landings. You have three lives in which
//! to reach the flower at the top of each of three levels.

mod art;
mod map;
mod scene;
mod seed;

use chapter04::FixedStep;
use platform::{App, Key, Start, Vec2};
use scene::Scene;

/// The size of the picture.
const VIEW: Vec2 = Vec2::new(300.0, 520.0);

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::with_save("Thistledown", |_setup, saved| Scene::new(saved))
        .size(VIEW.x as _, VIEW.y as _)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right, Key::Space])
        .action(Key::Space, "float")
        .start(Start::TitleScreen)
}
