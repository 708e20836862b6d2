//! Chapter 07: endless scrolling.
//!
//! The bird stays where it is, and the world slides past. A [`Scroller`]
//! repeats one image for ever, and [`wrap`] keeps its offset small.

mod scene;
mod scroller;
mod wrap;

pub use scene::Scene;
pub use scroller::{GROUND_SPEED, Scroller};
pub use wrap::wrap;

use chapter04::FixedStep;
use platform::App;

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 07: Endless scrolling", Scene::new).timestep(FixedStep::new)
}
