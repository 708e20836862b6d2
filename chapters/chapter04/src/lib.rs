//! Chapter 04: frames.
//!
//! Displays differ, but the game must not. [`FixedStep`] runs 60 ticks a second
//! however often it is asked to draw. It saves up time ([`Clock`]), forgets
//! long stalls ([`cap_stall`]), and keeps each press for a tick ([`HeldInput`]).

mod clock;
mod fixed_step;
mod held_input;
mod scene;

pub use clock::{Clock, cap_stall};
pub use fixed_step::FixedStep;
pub use held_input::HeldInput;
pub use scene::Scene;

use platform::App;

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 04: Frames", Scene::new).timestep(FixedStep::new)
}
// ANCHOR_END: app
