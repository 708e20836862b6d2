//! Chapter 19: feel.
//!
//! A [`Flight`] holds the rules. The bird [`reaches`] each item by the test that
//! suits it, the [`pace`] rises with the score, and an [`Odometer`] keeps the
//! world in step. [`Particles`] and a [`Shake`] only change the picture.

mod body;
mod burst;
mod effects;
mod flight;
mod halo;
mod hud;
mod label;
mod news;
mod odometer;
mod pace;
mod particles;
mod pause_button;
mod reach;
mod scene;
mod shake;
mod shift;
mod sounds;
mod title;
mod wind;
mod world;
mod worth;

pub use body::Body;
pub use flight::Flight;
pub use odometer::Odometer;
pub use pace::{TOP_PACE, pace};
pub use particles::{Particle, Particles};
pub use reach::reaches;
pub use scene::Scene;
pub use shake::Shake;
pub use shift::shift_picture;

use chapter04::FixedStep;
use platform::{App, Key, Start};

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 19: Feel", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::TitleScreen)
        .retry_at_once()
        .keys(&[Key::Space, Key::Down])
        .action(Key::Space, "flap")
        .action(Key::Down, "pause")
        .keep_best_score()
        .sound()
}
// ANCHOR_END: app
