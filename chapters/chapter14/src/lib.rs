//! Chapter 14: circles.
//!
//! A box round a coin claims four corners that the coin does not have.
//! [`circles_overlap`] tests two round things, and [`circle_hits_rect`] tests a
//! round thing against a box by way of the box's [`nearest_point`].

mod circle_rect;
mod circles;
mod coin;
mod scene;

pub use circle_rect::{circle_hits_rect, nearest_point};
pub use circles::{circles_overlap, distance_squared};
pub use coin::{COIN, coin_image, inner_circle};
pub use scene::Scene;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 14: Circles", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
