//! Chapter 13: items.
//!
//! An [`Item`] waits where the bird can reach it ([`Placer`]). When the bird
//! [`touches`] it, [`Items`] takes it out of play and sends a [`Pickup`], which
//! a counter reads ([`count_pickups`]).

mod cracker;
mod item;
mod items;
mod pickup;
mod placement;
mod run_report;
mod scene;
mod touch;

pub use cracker::{CRACKER, cracker_image};
pub use item::{Item, Kind};
pub use items::Items;
pub use pickup::{Pickup, count_pickups};
pub use placement::{Placer, place_in_gap};
pub use run_report::inspect_run;
pub use scene::Scene;
pub use touch::touches;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 13: Items", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
