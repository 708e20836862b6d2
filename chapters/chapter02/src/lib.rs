//! Chapter 02: animation.
//!
//! Movement is a position worked out from the time. This chapter finds the
//! values between two others ([`lerp`]), strings such moves together
//! ([`Keyframe`], [`sample`]), and softens their ends ([`ease_in_out`]).

mod easing;
mod interpolation;
mod keyframes;
mod scene;

pub use easing::ease_in_out;
pub use interpolation::lerp;
pub use keyframes::{Keyframe, sample};
pub use scene::Scene;

use platform::App;

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 02: Animation", Scene::new)
}
