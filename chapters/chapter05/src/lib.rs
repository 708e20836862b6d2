//! Chapter 05: sprites.
//!
//! A sprite is an image drawn onto the canvas. This chapter copies one, clipped
//! ([`draw_image`]), lets the background show through ([`blend`]), flips
//! between pictures ([`Wings`]), and scales and turns them ([`Transform`]).

mod alpha;
mod scene;
mod sprite;
mod transform;
mod wings;

pub use alpha::{alpha, blend};
pub use scene::Scene;
pub use sprite::draw_image;
pub use transform::{Transform, draw_transformed};
pub use wings::{Wings, wing_frame};

use chapter04::FixedStep;
use platform::App;

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 05: Sprites", Scene::new).timestep(FixedStep::new)
}
