//! Project 3: Ember Wall, a brick-breaker.

mod bricks;
mod effects;
mod event;
mod paddle;
mod picture;
mod scene;
mod star;
mod world;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Ember Wall", scene::Scene::new)
        .size(640, 360)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right])
        .sound()
        .start(Start::OnPress)
        .keep_best_score()
}
