//! Chapter 08: gravity.
//!
//! Gravity changes the speed, and the speed changes the position. The [`Bird`]
//! written here falls, flaps and stops at the ceiling in every later chapter.

mod bird;
mod scene;

pub use bird::Bird;
pub use scene::Scene;

use chapter04::FixedStep;
use platform::{App, Key, Start};

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 08: Gravity", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
// ANCHOR_END: app
